#pragma once

#include <QList>
#include <QString>

#include <functional>

struct v4l2_capability;

namespace hmax {

struct CameraDevice {
    QString path;
    QString name;
};

/// Says whether the device answered.
using CapabilityQuery = std::function<bool(const QString& device, v4l2_capability&)>;
bool queryCapabilities(const QString& device, v4l2_capability& answer);

/// The video devices that give pictures. A webcam's other nodes carry metadata, and codecs have nodes too.
QList<CameraDevice> listCameras(const QString& folder = "/dev", const CapabilityQuery& query = queryCapabilities);

} // namespace hmax
