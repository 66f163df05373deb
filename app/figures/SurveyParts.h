#pragma once

#include "app/figures/Scene.h"

namespace hmax {

/// The blocks that figures of the open images are made from. The scene must have a survey, and outlive this.
class SurveyParts {
public:
    explicit SurveyParts(const Scene& scene);

    const QStringList& names() const { return m_names; }
    QStringList notes() const;
    /// With the survey's notes above it, if there are any.
    Block underNotes(Block block) const;

    Block matrix(const std::string& layer) const;
    Block measuredMatrix() const;
    Block map(const std::string& layer) const;

private:
    Block matrix(const Survey::Geometry& geometry, const QString& name, const QString& quantity) const;

    const Scene& m_scene;
    const Survey& m_survey;
    QStringList m_names;
    QStringList m_groups;
};

} // namespace hmax
