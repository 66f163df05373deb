#include "app/sources/Cameras.h"

#include "core/base/Unicode.h"
#include "widgets/Strings.h"

#include <QDir>

#include <fcntl.h>
#include <linux/videodev2.h>
#include <sys/ioctl.h>
#include <unistd.h>

namespace hmax {

bool queryCapabilities(const QString& device, v4l2_capability& answer)
{
    const int file = open(QFile::encodeName(device).constData(), O_RDONLY | O_NONBLOCK | O_CLOEXEC);
    if (file < 0)
        return false;
    const bool answered = ioctl(file, VIDIOC_QUERYCAP, &answer) == 0;
    close(file);
    return answered;
}

QList<CameraDevice> listCameras(const QString& folder, const CapabilityQuery& query)
{
    std::vector<std::string> nodes = toStd(QDir(folder).entryList({"video*"}, QDir::Files | QDir::System));
    sortNaturally(nodes);
    QList<CameraDevice> cameras;
    for (const QString& node : toQt(nodes)) {
        const QString path = QDir(folder).filePath(node);
        v4l2_capability answer{};
        if (!query(path, answer))
            continue;
        // `capabilities` are those of the whole device, with all its nodes.
        const uint32_t own =
            (answer.capabilities & V4L2_CAP_DEVICE_CAPS) != 0 ? answer.device_caps : answer.capabilities;
        const bool captures = (own & (V4L2_CAP_VIDEO_CAPTURE | V4L2_CAP_VIDEO_CAPTURE_MPLANE)) != 0;
        if (captures && (own & (V4L2_CAP_VIDEO_M2M | V4L2_CAP_VIDEO_M2M_MPLANE)) == 0)
            cameras.append({path, QString::fromUtf8(reinterpret_cast<const char*>(answer.card))});
    }
    return cameras;
}

} // namespace hmax
