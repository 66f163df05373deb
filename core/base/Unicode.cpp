#include "core/base/Unicode.h"

#include <algorithm>
#include <memory>
#include <unicode/coll.h>
#include <unicode/normalizer2.h>
#include <unicode/ucnv.h>

namespace hmax {
namespace {

icu::UnicodeString toIcu(std::string_view text)
{
    return icu::UnicodeString::fromUTF8(text);
}

std::string fromIcu(const icu::UnicodeString& text)
{
    std::string bytes;
    return text.toUTF8String(bytes);
}

} // namespace

std::string decodedText(std::string_view bytes)
{
    UErrorCode status = U_ZERO_ERROR;
    int32_t markLength = 0;
    const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), int32_t(bytes.size()), &markLength, &status);
    bytes.remove_prefix(markLength);
    return fromIcu({bytes.data(), int32_t(bytes.size()), encoding ? encoding : "UTF-8"});
}

std::u16string toUtf16(std::string_view text)
{
    const icu::UnicodeString units = toIcu(text);
    return {units.getBuffer(), size_t(units.length())};
}

std::string fromUtf16(std::u16string_view text)
{
    return fromIcu({text.data(), int32_t(text.size())});
}

std::string caseFolded(std::string_view text)
{
    return fromIcu(toIcu(text).foldCase());
}

std::string composed(std::string_view text)
{
    UErrorCode status = U_ZERO_ERROR;
    return fromIcu(icu::Normalizer2::getNFCInstance(status)->normalize(toIcu(text), status));
}

std::string trimmed(std::string_view text)
{
    icu::UnicodeString units = toIcu(text);
    while (units.startsWith(u"\u00A0", 1) || units.endsWith(u"\u00A0", 1)) // trim() keeps no-break spaces.
        units.remove(units.startsWith(u"\u00A0", 1) ? 0 : units.length() - 1, 1).trim();
    return fromIcu(units.trim());
}

void sortNaturally(std::vector<std::string>& names)
{
    UErrorCode status = U_ZERO_ERROR;
    const std::unique_ptr<icu::Collator> order(icu::Collator::createInstance(icu::Locale::getUS(), status));
    order->setAttribute(UCOL_NUMERIC_COLLATION, UCOL_ON, status);
    std::ranges::sort(names); // Names that the collator holds equal, such as s1 and s01, keep this order.
    std::ranges::stable_sort(names, [&](const std::string& a, const std::string& b) {
        return order->compareUTF8(a, b, status) == UCOL_LESS;
    });
}

} // namespace hmax
