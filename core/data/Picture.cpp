#include "core/data/Picture.h"

#include "core/base/Hash.h"

#include <array>

namespace hmax {

std::string Picture::hash() const
{
    const std::array<double, 4> layout{double(rows()), double(cols()), m_range ? m_range->black : 0,
                                       m_range ? m_range->white : 0};
    return Hash().addValues<double>(layout).addValues(values()).digits();
}

} // namespace hmax
