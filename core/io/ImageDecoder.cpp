#include "core/io/ImageDecoder.h"

#include "core/input/Input.h"
#include "core/io/Bundled.h"
#include "core/io/Files.h"

#include <fstream>
#include <mutex>
#include <shared_mutex>
#include <vips/vips.h>

namespace hmax {
namespace {

using namespace std::string_view_literals;
using Image = std::shared_ptr<VipsImage>;

constexpr ImageFormat jpeg{"JPEG", "jpegload"};
constexpr ImageFormat png{"PNG", "pngload"};
constexpr ImageFormat pnm{"PNM", "ppmload"};
constexpr ImageFormat bmp{"BMP", "magickload"};
constexpr ImageFormat tiff{"TIFF", "tiffload", true};
constexpr ImageFormat gif{"GIF", "gifload", true};
constexpr ImageFormat webp{"WebP", "webpload", true};
constexpr ImageFormat heif{"HEIF", "heifload", true};

/// libvips has one buffer of messages for all threads. Whoever reads it must be the only one decoding.
std::shared_mutex decoding;

void startVips()
{
    static const int status = [] {
        g_log_set_handler(
            "VIPS", G_LOG_LEVEL_WARNING, [](const char*, GLogLevelFlags, const char*, void*) {}, nullptr);
        const int started = vips_init("hmax");
        vips_cache_set_max(0);   // It would return the old pixels of a file that has changed.
        vips_concurrency_set(1); // Batches are parallel over their images.
        return started;
    }();
    if (status != 0)
        throw Error(Text::verbatim(vips_error_buffer()));
}

/// Null if the operation that made `image` failed.
Image owned(int status, VipsImage* const& image)
{
    return status == 0 ? Image(image, g_object_unref) : nullptr;
}

/// Decodes on this thread. vips_image_copy_memory() would wait for a thread pool, which leaves a batch's cores idle.
Image inMemory(const Image& image)
{
    Image copy = owned(0, vips_image_new_memory());
    if (!image || vips_image_pipelinev(copy.get(), VIPS_DEMAND_STYLE_THINSTRIP, image.get(), nullptr) != 0 ||
        vips_image_write_prepare(copy.get()) != 0)
        return nullptr;
    const std::shared_ptr<VipsRegion> from(vips_region_new(image.get()), g_object_unref);
    const std::shared_ptr<VipsRegion> to(vips_region_new(copy.get()), g_object_unref);
    constexpr int stripRows = 128;
    for (int top = 0; top < image->Ysize; top += stripRows) {
        const VipsRect strip{0, top, image->Xsize, std::min(stripRows, image->Ysize - top)};
        if (vips_region_image(to.get(), &strip) != 0 ||
            vips_region_prepare_to(from.get(), to.get(), &strip, 0, top) != 0)
            return nullptr;
    }
    return copy;
}

/// As light, without a profile: that is how the programs that write such files separate a screen's colours.
Image inksToRgb(const Image& inks)
{
    const bool deep = inks->BandFmt == VIPS_FORMAT_USHORT;
    const auto convert = [&]<class Sample>(Sample white) {
        const auto* pixel = reinterpret_cast<const Sample*>(inks->data);
        std::vector<Sample> colours(VIPS_IMAGE_N_PELS(inks.get()) * 3);
        for (size_t i = 0; i < colours.size(); i += 3, pixel += inks->Bands) {
            for (size_t channel = 0; channel < 3; ++channel)
                colours[i + channel] = Sample(int64_t(white - pixel[channel]) * (white - pixel[3]) / white);
        }
        return owned(0, vips_image_new_from_memory_copy(colours.data(), colours.size() * sizeof(Sample), inks->Xsize,
                                                        inks->Ysize, 3, inks->BandFmt));
    };
    return deep ? convert(uint16_t(65535)) : convert(uint8_t(255));
}

SampleType typeOf(VipsBandFormat format)
{
    switch (format) {
    case VIPS_FORMAT_UCHAR: return SampleType::UInt8;
    case VIPS_FORMAT_CHAR: return SampleType::Int8;
    case VIPS_FORMAT_USHORT: return SampleType::UInt16;
    case VIPS_FORMAT_SHORT: return SampleType::Int16;
    case VIPS_FORMAT_UINT: return SampleType::UInt32;
    case VIPS_FORMAT_INT: return SampleType::Int32;
    case VIPS_FORMAT_FLOAT: return SampleType::Float;
    case VIPS_FORMAT_DOUBLE: return SampleType::Double;
    default: throw Error(Text("Its samples are not real numbers."));
    }
}

int integerField(const Image& image, const char* name, int otherwise)
{
    int value = otherwise;
    if (vips_image_get_typeof(image.get(), name) != 0)
        vips_image_get_int(image.get(), name, &value);
    return value;
}

/// Decodes the pixels. Empty if they are damaged.
std::optional<Samples> uprightSamples(Image image)
{
    if (!image)
        return {};
    checkImageSize(image->Xsize, image->Ysize);
    double white = 0;
    if (vips_image_get_typeof(image.get(), "ppm-max-value") != 0)
        vips_image_get_double(image.get(), "ppm-max-value", &white);

    VipsImage* next = nullptr;
    if (image->Type == VIPS_INTERPRETATION_LAB || image->Type == VIPS_INTERPRETATION_LABQ ||
        image->Type == VIPS_INTERPRETATION_LABS)
        image = owned(vips_colourspace(image.get(), &next, VIPS_INTERPRETATION_sRGB, nullptr), next);
    image = inMemory(image);
    if (image && integerField(image, VIPS_META_ORIENTATION, 1) > 1)
        image = inMemory(owned(vips_autorot(image.get(), &next, nullptr), next));
    if (!image)
        return {};
    if (image->Type == VIPS_INTERPRETATION_CMYK && image->Bands >= 4)
        image = inksToRgb(image);
    return Samples{.data = image->data,
                   .type = typeOf(image->BandFmt),
                   .rows = image->Ysize,
                   .cols = image->Xsize,
                   .channels = image->Bands,
                   .rowBytes = ptrdiff_t(VIPS_IMAGE_SIZEOF_LINE(image.get())),
                   .white = white,
                   .owner = image};
}

/// libvips fills in the end of a PGM or PPM file in text form that is cut short.
bool lacksNumbers(const std::string& path, const Samples& samples)
{
    if (const std::string kind = firstBytes(path, 2); kind != "P2" && kind != "P3")
        return false;
    constexpr int64_t headerWords = 4;
    std::ifstream file(path);
    int64_t words = 0;
    for (std::string word; file >> word;) {
        if (word.starts_with('#'))
            std::getline(file, word);
        else
            ++words;
    }
    return words < headerWords + int64_t(samples.rows) * samples.cols * samples.channels;
}

class ImageDecoder : public FrameFile {
public:
    ImageDecoder(std::string path, const ImageFormat& format) : m_path(std::move(path)), m_format(format)
    {
        startVips();
    }

    int frameCount() override { return m_format.hasPages ? vips_image_get_n_pages(header().get()) : 1; }

    Samples read(int frame) override
    {
        if (&m_format == &jpeg)
            return readJpeg("");
        const std::shared_lock shared(decoding);
        std::optional<Samples> samples = uprightSamples(m_format.hasPages ? page(frame) : load(sequential));
        if (!samples || (&m_format == &pnm && lacksNumbers(m_path, *samples)))
            throw damaged();
        return *samples;
    }

    Samples preview(int frame, int side) override
    {
        if (&m_format != &jpeg)
            return read(frame);
        const Image whole = header();
        int shrink = 8;
        while (shrink > 1 && std::min(whole->Xsize, whole->Ysize) / shrink < side)
            shrink /= 2;
        return readJpeg(",shrink=" + std::to_string(shrink));
    }

private:
    static constexpr const char* sequential = "access=sequential,fail_on=error";

    Error damaged() const { return Error(Text("The %1 data is damaged or cut short.").arg(m_format.name)); }

    /// Reads the header. The pixels are decoded when they are asked for.
    Image load(const std::string& options) const
    {
        // ImageMagick would take a colon or brackets in a name for instructions, so it gets the bytes.
        const std::string bytes =
            &m_format == &bmp ? readFile(m_path, int64_t(1) << 30) : std::string(bundledBytes(m_path));
        const std::string loader = std::string(m_format.loader) + (bytes.empty() ? "" : "_buffer");
        VipsOperation* operation = vips_operation_new(loader.c_str());
        if (!operation)
            throw Error(Text("This system's libvips cannot read %1.").arg(m_format.name));
        if (bytes.empty()) {
            g_object_set(operation, "filename", m_path.c_str(), nullptr);
        } else {
            VipsBlob* blob = vips_blob_copy(bytes.data(), bytes.size());
            g_object_set(operation, "buffer", blob, nullptr);
            vips_area_unref(VIPS_AREA(blob));
        }
        VipsImage* image = nullptr;
        if (vips_object_set_from_string(VIPS_OBJECT(operation), options.c_str()) == 0 &&
            vips_object_build(VIPS_OBJECT(operation)) == 0)
            g_object_get(operation, "out", &image, nullptr);
        vips_object_unref_outputs(VIPS_OBJECT(operation));
        g_object_unref(operation);
        return owned(image ? 0 : -1, image);
    }

    Image header() const
    {
        const std::shared_lock shared(decoding);
        Image image = load(sequential);
        if (!image)
            throw damaged();
        return image;
    }

    /// Seeking a page walks through all before it, so a second request loads them all as one tall image.
    Image page(int index)
    {
        if (++m_pagesRead == 2)
            m_allPages = load("n=-1,fail_on=error"); // It fails if the pages differ in size.
        if (m_allPages) {
            VipsImage* cut = nullptr;
            const int height = vips_image_get_page_height(m_allPages.get());
            checkImageSize(m_allPages->Xsize, height);
            const int status = vips_crop(m_allPages.get(), &cut, 0, index * height, m_allPages->Xsize, height, nullptr);
            if (Image decoded = inMemory(owned(status, cut)))
                return decoded;
            m_allPages = nullptr; // One damaged page must not cost the others.
        }
        return load("fail_on=error,page=" + std::to_string(index));
    }

    /// libjpeg only warns of lost data, and fills it in. It also warns of stray bytes, which leave the picture whole.
    Samples readJpeg(const std::string& options) const
    {
        {
            const std::shared_lock shared(decoding);
            if (std::optional<Samples> samples = uprightSamples(load("access=sequential,fail_on=warning" + options)))
                return *samples;
        }
        const std::scoped_lock alone(decoding);
        vips_error_clear();
        std::optional<Samples> samples = uprightSamples(load("access=sequential,fail_on=truncated" + options));
        const std::string_view warnings = vips_error_buffer();
        for (const std::string_view loss : {"remature end"sv, "bad Huffman code"sv, "instead of RST"sv}) {
            if (!samples || warnings.find(loss) != std::string_view::npos)
                throw damaged();
        }
        return *samples;
    }

    std::string m_path;
    const ImageFormat& m_format;
    int m_pagesRead = 0;
    Image m_allPages;
};

} // namespace

const ImageFormat* imageFormatOf(std::string_view beginning)
{
    const auto holdsAt = [&](size_t place, std::string_view mark) {
        return beginning.size() >= place && beginning.substr(place).starts_with(mark);
    };
    if (holdsAt(0, "\xFF\xD8\xFF"))
        return &jpeg;
    if (holdsAt(0, "\x89PNG"))
        return &png;
    if (holdsAt(0, "II*\0"sv) || holdsAt(0, "MM\0*"sv) || holdsAt(0, "II+\0"sv) || holdsAt(0, "MM\0+"sv))
        return &tiff;
    if (holdsAt(0, "GIF87a") || holdsAt(0, "GIF89a"))
        return &gif;
    if (holdsAt(0, "RIFF") && holdsAt(8, "WEBP"))
        return &webp;
    if (holdsAt(0, "BM") && holdsAt(15, "\0\0\0"sv))
        return &bmp;
    for (const std::string_view brand : {"heic"sv, "heix"sv, "mif1"sv, "avif"sv}) {
        if (holdsAt(4, "ftyp") && holdsAt(8, brand))
            return &heif;
    }
    const size_t width = beginning.find_first_not_of(" \t\r\n", 2);
    const bool numbered = beginning.size() > 2 && beginning[0] == 'P' && beginning[1] >= '1' && beginning[1] <= '6';
    if (numbered && width > 2 && width < beginning.size() &&
        "#0123456789"sv.find(beginning[width]) != std::string_view::npos)
        return &pnm;
    return nullptr;
}

std::unique_ptr<FrameFile> openImage(const std::string& path, const ImageFormat& format)
{
    return std::make_unique<ImageDecoder>(path, format);
}

} // namespace hmax
