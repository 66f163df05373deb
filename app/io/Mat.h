#pragma once

#include <QStringList>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <vector>

// The few kinds of MATLAB variable that the program stores, on top of matio.
namespace hmax {

/// Column-major, as in MATLAB.
struct MatArray {
    std::vector<size_t> dimensions;
    std::vector<double> values;

    size_t rows() const { return dimensions.front(); }
};

class MatReader {
public:
    /// Reads v5 to v7.3. This and the functions below throw an Error with the cause.
    explicit MatReader(const QString& path);
    ~MatReader();
    MatReader(const MatReader&) = delete;
    MatReader& operator=(const MatReader&) = delete;

    bool has(const char* name) const;
    MatArray array(const char* name) const;
    std::vector<MatArray> arrays(const char* name) const; ///< A cell array of them.
    QString text(const char* name) const;
    QStringList texts(const char* name) const;

private:
    struct File;
    std::unique_ptr<File> m_file;
};

class MatWriter {
public:
    enum class Type { Double, Byte };

    /// Writes a v5 file, which MATLAB, Octave and SciPy all read, whole or not at all.
    static void write(const QString& path, const std::function<void(MatWriter&)>& fill);

    void add(const char* name, const MatArray& array, Type type = Type::Double);
    void add(const char* name, std::vector<size_t> dimensions, std::span<const float> values);
    void add(const char* name, const std::vector<MatArray>& arrays);
    void add(const char* name, const QString& text);
    void add(const char* name, const QStringList& texts);

private:
    struct File;
    explicit MatWriter(File& file) : m_file(file) {}

    File& m_file;
};

/// Throws an Error that names the variable, unless `holds`.
void requireAgreement(bool holds, const char* variable);

} // namespace hmax
