#include "core/io/Mat.h"

#include "core/base/Limits.h"
#include "core/base/Unicode.h"
#include "core/io/Files.h"
#include "core/io/MatOutline.h"

#include <algorithm>
#include <matio.h>
#include <mutex>

namespace hmax {
namespace {

using Owned = std::unique_ptr<matvar_t, decltype(&Mat_VarFree)>;
using Handle = std::unique_ptr<mat_t, decltype(&Mat_Close)>;

/// matio tells of a short read only through its log, which belongs to the process. So files take turns.
class Session {
public:
    Session()
    {
        failed = false;
        // The message is const from matio 1.5.27 on.
        Mat_LogInitFunc("hmax", [](int level, auto*) { failed = failed || level <= MATIO_LOG_LEVEL_WARNING; });
    }

    static inline bool failed = false;

private:
    static inline std::mutex turn;
    std::scoped_lock<std::mutex> m_lock{turn};
};

Error damaged(const std::string& name)
{
    return Error(Text("Its variable %1 is damaged, cut short or of the wrong kind.").arg(name));
}

/// As a real number, since a damaged file may claim more elements than an integer holds.
double elementCount(const matvar_t& variable)
{
    double count = variable.dims ? 1 : 0;
    for (int i = 0; variable.dims && i < variable.rank; ++i)
        count *= double(variable.dims[i]);
    return count;
}

/// Of a struct array, these are the fields of each element in turn.
std::span<matvar_t*> cellsOf(const matvar_t& variable)
{
    if ((variable.class_type != MAT_C_CELL && variable.class_type != MAT_C_STRUCT) || !variable.data)
        return {};
    return {static_cast<matvar_t**>(variable.data), variable.nbytes / sizeof(void*)};
}

double deepCount(const matvar_t* variable)
{
    double count = variable ? elementCount(*variable) : 0;
    for (const matvar_t* cell : variable ? cellsOf(*variable) : std::span<matvar_t*>())
        count += deepCount(cell);
    return count;
}

template <class Element>
std::span<const Element> elements(const matvar_t& variable, const std::string& name)
{
    const auto count = size_t(elementCount(variable));
    if (count > 0 && (!variable.data || variable.nbytes < count * sizeof(Element)))
        throw damaged(name);
    return {static_cast<const Element*>(variable.data), count};
}

MatArray toArray(const matvar_t* variable, const std::string& name)
{
    if (!variable || variable->isComplex || variable->rank < 2 || !variable->dims)
        throw damaged(name);
    const auto converted = [&]<class Element>(Element) {
        const auto values = elements<Element>(*variable, name);
        return MatArray{{variable->dims, variable->dims + variable->rank}, {values.begin(), values.end()}};
    };
    switch (variable->class_type) {
    case MAT_C_DOUBLE: return converted(double());
    case MAT_C_SINGLE: return converted(float());
    case MAT_C_INT8: return converted(int8_t());
    case MAT_C_UINT8: return converted(uint8_t());
    case MAT_C_INT16: return converted(int16_t());
    case MAT_C_UINT16: return converted(uint16_t());
    case MAT_C_UINT32: return converted(uint32_t());
    case MAT_C_UINT64: return converted(uint64_t());
    case MAT_C_INT32: return converted(int32_t());
    case MAT_C_INT64: return converted(int64_t());
    case MAT_C_EMPTY: return {{0, 0}, {}};
    default: throw damaged(name);
    }
}

std::string toText(const matvar_t* variable, const std::string& name)
{
    if (!variable || variable->class_type != MAT_C_CHAR)
        throw damaged(name);
    if (variable->data_size == 1)
        return variable->data ? std::string(static_cast<const char*>(variable->data), variable->nbytes) : "";
    const auto units = elements<char16_t>(*variable, name);
    return fromUtf16({units.data(), units.size()});
}

/// A matrix of characters, which is how SciPy saves a list of names, has them column by column and padded.
std::vector<std::string> rowsOfText(const matvar_t& variable, const std::string& name)
{
    const std::u16string letters = toUtf16(toText(&variable, name));
    const size_t count = letters.empty() || !variable.dims ? 0 : std::min(variable.dims[0], letters.size());
    std::vector<std::string> rows;
    for (size_t row = 0; row < count; ++row) {
        std::u16string own;
        for (size_t i = row; i < letters.size(); i += count)
            own += letters[i];
        rows.push_back(trimmed(fromUtf16(own)));
    }
    return rows;
}

matvar_t* create(const std::string& name, matio_classes kind, matio_types type, std::vector<size_t> dimensions,
                 const void* data, int options = 0)
{
    return Mat_VarCreate(name.c_str(), kind, type, int(dimensions.size()), dimensions.data(), const_cast<void*>(data),
                         options);
}

/// MATLAB and Octave count 16-bit units, and SciPy counts characters. Where those differ, as for an emoji, the text is
/// stored as UTF-8 with its number of characters, which is how SciPy stores it.
matvar_t* createText(const std::string& name, const std::string& text)
{
    const std::u16string units = toUtf16(text);
    const auto pairs =
        size_t(std::ranges::count_if(units, [](char16_t unit) { return unit >= 0xD800 && unit < 0xDC00; }));
    if (pairs == 0)
        return create(name, MAT_C_CHAR, MAT_T_UTF16, {1, units.size()}, units.data());
    return create(name, MAT_C_CHAR, MAT_T_UTF8, {1, units.size() - pairs}, fromUtf16(units).data());
}

} // namespace

struct MatReader::File {
    Session session;
    Handle handle{nullptr, Mat_Close};

    Owned read(const std::string& name) const
    {
        const Owned outline(Mat_VarReadInfo(handle.get(), name.c_str()), Mat_VarFree);
        if (!outline)
            throw damaged(name);
        if (const double count = deepCount(outline.get()); count > double(limits::dictionaryValues))
            throw Error(Text("Its variable %1 claims %2 values; the limit is %3.")
                            .arg(name)
                            .arg(count)
                            .arg(limits::dictionaryValues));
        Session::failed = false;
        Owned variable(Mat_VarRead(handle.get(), name.c_str()), Mat_VarFree);
        if (!variable || Session::failed)
            throw damaged(name);
        return variable;
    }

    template <class List, class Convert>
    List readCells(const std::string& name, Convert convert) const
    {
        const Owned variable = read(name);
        if (variable->class_type != MAT_C_CELL)
            throw damaged(name);
        List items;
        for (const matvar_t* cell : cellsOf(*variable))
            items.push_back(convert(cell, name));
        return items;
    }

    template <class List, class Convert>
    List readField(const std::string& name, const std::string& field, Convert convert) const
    {
        const Owned variable = read(name);
        List items;
        for (size_t element = 0; element < size_t(elementCount(*variable)); ++element)
            items.push_back(convert(Mat_VarGetStructFieldByName(variable.get(), field.c_str(), element), name));
        return items;
    }
};

MatReader::MatReader(const std::string& path) : m_file(std::make_unique<File>())
{
    if (!isFile(path))
        throw Error(Text("There is no such file."));
    if (!hasSoundMatOutline(path))
        throw Error(Text("The %1 data is damaged or cut short.").arg("MAT"));
    m_file->handle.reset(Mat_Open(path.c_str(), MAT_ACC_RDONLY));
    if (!m_file->handle || Mat_GetVersion(m_file->handle.get()) == MAT_FT_MAT4)
        throw Error(Text("It is not a MAT file of version 5 to 7.3, or it is cut short. In Octave, save with -v7."));
}

MatReader::~MatReader() = default;

std::vector<MatReader::Variable> MatReader::variables() const
{
    std::vector<Variable> found;
    Mat_Rewind(m_file->handle.get());
    while (const Owned next{Mat_VarReadNextInfo(m_file->handle.get()), Mat_VarFree}) {
        if (!next->name || !next->dims)
            continue;
        Variable& variable =
            found.emplace_back(Variable{next->name, Kind::Other, {next->dims, next->dims + next->rank}});
        if (next->class_type == MAT_C_CELL)
            variable.kind = Kind::Cells;
        else if (next->class_type == MAT_C_STRUCT)
            variable.kind = Kind::Structs;
        else if (next->class_type >= MAT_C_DOUBLE && next->class_type <= MAT_C_UINT64)
            variable.kind = Kind::Numbers;
        char* const* fields = Mat_VarGetStructFieldnames(next.get());
        for (const char* field : std::span(fields, fields ? Mat_VarGetNumberOfFields(next.get()) : 0))
            variable.fields.emplace_back(field ? field : "");
    }
    return found;
}

bool MatReader::has(const std::string& name) const
{
    return bool(Owned(Mat_VarReadInfo(m_file->handle.get(), name.c_str()), Mat_VarFree));
}

MatArray MatReader::array(const std::string& name) const
{
    return toArray(m_file->read(name).get(), name);
}

std::vector<MatArray> MatReader::arrays(const std::string& name) const
{
    return m_file->readCells<std::vector<MatArray>>(name, toArray);
}

std::string MatReader::text(const std::string& name) const
{
    return toText(m_file->read(name).get(), name);
}

std::vector<std::string> MatReader::texts(const std::string& name) const
{
    if (const Owned variable = m_file->read(name); variable->class_type == MAT_C_CHAR)
        return rowsOfText(*variable, name);
    return m_file->readCells<std::vector<std::string>>(name, toText);
}

std::vector<MatArray> MatReader::fieldArrays(const std::string& name, const std::string& field) const
{
    return m_file->readField<std::vector<MatArray>>(name, field, toArray);
}

std::vector<std::string> MatReader::fieldTexts(const std::string& name, const std::string& field) const
{
    return m_file->readField<std::vector<std::string>>(name, field, toText);
}

struct MatWriter::File {
    Session session;
    Handle handle{nullptr, Mat_Close};

    void put(matvar_t* created)
    {
        const Owned variable(created, Mat_VarFree);
        // matio reports a variable that is too large as written.
        if (!variable || Mat_VarGetSize(variable.get()) > mostBytes)
            throw Error(Text("It cannot be written as a MAT file, which holds up to 2 GiB a variable."));
        Mat_VarWrite(handle.get(), variable.get(), MAT_COMPRESSION_NONE);
    }

    void putCells(const std::string& name, const std::vector<matvar_t*>& cells)
    {
        put(create(name, MAT_C_CELL, MAT_T_CELL, {cells.size(), 1}, cells.data()));
    }
};

void MatWriter::write(OutputFile& output, const std::function<void(MatWriter&)>& fill)
{
    {
        File file;
        file.handle.reset(Mat_CreateVer(output.draftPath().c_str(), "MATLAB 5.0 MAT-file, HMAX Explorer", MAT_FT_MAT5));
        MatWriter writer(file);
        if (file.handle) {
            fill(writer);
            writer.add("hmax_complete", MatArray{{1, 1}, {1}});
        }
    }
    try { // matio overlooks a full disk, so the last variable is read back.
        MatReader(output.draftPath()).array("hmax_complete");
    } catch (const Error&) {
        output.throwWriteFailure();
    }
}

void MatWriter::add(const std::string& name, const MatArray& array, Type type)
{
    if (type == Type::Byte) {
        const std::vector<uint8_t> bytes(array.values.begin(), array.values.end());
        m_file.put(create(name, MAT_C_UINT8, MAT_T_UINT8, array.dimensions, bytes.data()));
    } else {
        m_file.put(create(name, MAT_C_DOUBLE, MAT_T_DOUBLE, array.dimensions, array.values.data()));
    }
}

void MatWriter::add(const std::string& name, std::vector<size_t> dimensions, std::span<const float> values)
{
    m_file.put(create(name, MAT_C_SINGLE, MAT_T_SINGLE, std::move(dimensions), values.data(), MAT_F_DONT_COPY_DATA));
}

void MatWriter::add(const std::string& name, const std::vector<MatArray>& arrays)
{
    std::vector<matvar_t*> cells;
    cells.reserve(arrays.size());
    for (const MatArray& array : arrays)
        cells.push_back(create("", MAT_C_DOUBLE, MAT_T_DOUBLE, array.dimensions, array.values.data()));
    m_file.putCells(name, cells);
}

void MatWriter::add(const std::string& name, const std::string& text)
{
    m_file.put(createText(name, text));
}

void MatWriter::add(const std::string& name, const std::vector<std::string>& texts)
{
    std::vector<matvar_t*> cells;
    cells.reserve(texts.size());
    for (const std::string& text : texts)
        cells.push_back(createText("", text));
    m_file.putCells(name, cells);
}

void requireAgreement(bool holds, const std::string& variable)
{
    if (!holds)
        throw Error(Text("Its variable %1 does not agree with the rest of the file.").arg(variable));
}

} // namespace hmax
