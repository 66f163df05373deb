#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

// The few kinds of MATLAB variable that the program stores, on top of matio.
namespace hmax {

class OutputFile;

/// Column-major, as in MATLAB.
struct MatArray {
    std::vector<size_t> dimensions;
    std::vector<double> values;

    size_t rows() const { return dimensions.front(); }
};

class MatReader {
public:
    /// Reads v5 to v7.3. This and the functions below throw an Error with the cause.
    explicit MatReader(const std::string& path);
    ~MatReader();
    MatReader(const MatReader&) = delete;
    MatReader& operator=(const MatReader&) = delete;

    enum class Kind { Numbers, Cells, Structs, Other };
    struct Variable {
        std::string name;
        Kind kind = Kind::Other;
        std::vector<size_t> dimensions;
        std::vector<std::string> fields;
    };

    std::vector<Variable> variables() const;
    bool has(const std::string& name) const;
    MatArray array(const std::string& name) const;
    std::vector<MatArray> arrays(const std::string& name) const; ///< A cell array of them.
    std::string text(const std::string& name) const;
    std::vector<std::string> texts(const std::string& name) const; ///< A cell array, or the rows of a matrix.
    /// One field of every element of a struct array.
    std::vector<MatArray> fieldArrays(const std::string& name, const std::string& field) const;
    std::vector<std::string> fieldTexts(const std::string& name, const std::string& field) const;

private:
    struct File;
    std::unique_ptr<File> m_file;
};

class MatWriter {
public:
    enum class Type { Double, Byte };

    /// A variable of a version 5 file holds less than 2 GiB.
    static constexpr size_t mostBytes = (size_t(1) << 31) - 1024;

    /// Writes a version 5 file, which MATLAB, Octave and SciPy all read. The caller commits it.
    static void write(OutputFile& output, const std::function<void(MatWriter&)>& fill);

    void add(const std::string& name, const MatArray& array, Type type = Type::Double);
    void add(const std::string& name, std::vector<size_t> dimensions, std::span<const float> values);
    void add(const std::string& name, const std::vector<MatArray>& arrays);
    void add(const std::string& name, const std::string& text);
    void add(const std::string& name, const std::vector<std::string>& texts);

private:
    struct File;
    explicit MatWriter(File& file) : m_file(file) {}

    File& m_file;
};

/// Throws an Error that names the variable, unless `holds`.
void requireAgreement(bool holds, const std::string& variable);

} // namespace hmax
