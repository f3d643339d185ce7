#pragma once

#include "core/charts/chart_options.h"
#include "core/models/calibration_targets.h"

namespace benchscope {

enum class WritebackPicture { Histograms, Gains, FlushSizes, Timeline, BesideRuns };

struct WritebackQuestion {
    WritebackCase setup;
    WritebackModel model;
    WritebackPicture picture = WritebackPicture::Histograms;
    /// A server's own, in place of generated ones; may be null.
    std::shared_ptr<const std::vector<DirtyPage>> dirtyPages;
    /// What the model was calibrated on; may be null.
    std::shared_ptr<const CalibrationTargets> measured;
    /// A sentence that says where the model's constants come from.
    QString source;
};

/// What a flush context for each tablespace would gain. Every picture has the same headline, from the same model.
[[nodiscard]] Result<Panel> writebackCard(const WritebackQuestion& question, const ChartOptions& options);

} // namespace benchscope
