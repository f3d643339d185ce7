#pragma once

#include "core/charts/chart_options.h"
#include "core/models/writeback.h"

namespace benchscope {

enum class WritebackPicture { Histograms, Gains, FlushSizes, Timeline };

struct WritebackQuestion {
    WritebackCase setup;
    WritebackModel model;
    WritebackPicture picture = WritebackPicture::Histograms;
    /// A server's own, in place of generated ones; may be null.
    std::shared_ptr<const std::vector<DirtyPage>> dirtyPages;
    /// The runs that the model was calibrated on; may be null.
    std::shared_ptr<const Runs> measured;
    /// A sentence that says where the model's constants come from.
    QString source;
};

/// What a flush context for each tablespace would gain. Every picture has the same headline, from the same model.
[[nodiscard]] Result<Panel> writebackCard(const WritebackQuestion& question, const ChartOptions& options,
                                          const Task& task = {});

} // namespace benchscope
