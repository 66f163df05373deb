#include "app/engine/WholeScene.h"

#include "app/engine/Detection.h"
#include "app/engine/Tasks.h"
#include "core/hardware/Chain.h"
#include "core/io/ImageList.h"

namespace hmax {

std::shared_ptr<const Scene> wholeScene(const Document& document, Frame frame, const QStringList& views, const Job& job)
{
    Request request{std::move(frame), document.setup, document.selection, {}, 0, {document.classes}, views};
    const QStringList gallery = document.gallery.isEmpty() ? QStringList{document.source} : document.gallery;
    if (showsSurvey(views))
        request.studyResults.survey =
            surveyImages(document.setup, captioned(gallery, document.selection),
                         surveyedLayers(views, document.selection, document.setup.settings), job);
    if (showsSweep(views, document.selection) && !whyNoHardware(document.setup.settings))
        request.studyResults.designs =
            sweepSelection(document.setup, document.selection, gallery,
                           sweptClasses(document.selection, document.classes), imagesInQuickSweep, job);
    if (document.classes)
        request.studyResults.assessment =
            assessClasses(document.setup, document.selection.retrainB, document.classes, job);
    if (showsExample(views) && needsExample(document.setup, request.studyResults))
        request.studyResults.example = trainExample(document.setup, job);
    if (showsScan(views) && !hasOwnDetector(document.setup))
        request.studyResults.detectorExample = trainDetectorExample(job);
    Learner learner;
    if (showsCalibration(views))
        request.studyResults.calibration = calibrate(learner, document.setup, job);
    if (showsAgreement(views))
        request.studyResults.baselines = measureBaselines(learner, document.setup, *request.frame.picture, job);
    Processor processor;
    if (views.contains("compare")) { // Its times are printed, so they must not include starting up.
        processor.compute(request, job);
        request.frame.identity = newIdentity();
    }
    return processor.compute(request, job);
}

} // namespace hmax
