#pragma once

#include "ui/models/model_page.h"

namespace benchscope {

/// Which statement slows down with more partitions, and why?
class LatencyPage : public ModelPage {
public:
    LatencyPage();
    [[nodiscard]] Job job() const override;
};

} // namespace benchscope
