#include "ui/models/latency_page.h"

#include "core/charts/latency_model_panel.h"
#include "core/data/text.h"

namespace benchscope {

LatencyPage::LatencyPage() {
    addNote(Tr::tr("The server's version and the plan decide whether a statement touches one partition, every "
                   "partition, or every pair of them. The model fits a cost for each to the runs."));
}

ModelPage::Job LatencyPage::job() const {
    return [](const Snapshot& snapshot, const Task&) {
        return ownOrPublishedCards(snapshot.shown(), [&](const Runs& runs) {
            const std::optional<Panel> card = latencyModelCard(runs, snapshot.options);
            return card ? std::optional(Figure{*card}) : std::nullopt;
        });
    };
}

} // namespace benchscope
