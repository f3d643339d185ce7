#pragma once

#include "core/analysis/stalls.h"
#include "ui/views/view.h"

class QCheckBox;
class QComboBox;
class QLabel;
class QPushButton;

namespace benchscope {

struct TimelineState;
class ZoomStrip;

/// The selected runs over time, or the checked ones if none is selected, beside their distributions. A range
/// dragged out of the timeline narrows the distributions, and a bin clicked in a histogram marks its seconds. It steps
/// through the stalls, and says what is known of each.
class TimelineView : public View {
    Q_OBJECT
public:
    explicit TimelineView(StudyDocument& study);

    /// The timeline, unless one of the distributions was clicked last.
    [[nodiscard]] FigureView* figureView() override;
    [[nodiscard]] FigureJob figureJob() override;

signals:
    /// The study has been cut to the picked range.
    void answersWanted();

private:
    LatestTask refresh(const Snapshot& snapshot) override;
    void display(TimelineState shown);
    [[nodiscard]] QLayout* makeControls();
    [[nodiscard]] QLayout* makeStoryRow();
    void listScripts(const QStringList& names);
    [[nodiscard]] ChartOptions chosenOptions() const;
    void listChoices(const QStringList& points);
    [[nodiscard]] QString storyOf(std::optional<Range> seconds, const Run* run, const QString& title) const;
    void stepThroughStalls(int step);
    /// The words are about `run`, or else about the first that is shown.
    void selectRange(std::optional<Range> seconds, const Run* run = nullptr, const QString& title = {});
    void markBin(const ChartPoint& bin, const ChartSeries& bars);

    QComboBox* m_points;
    QComboBox* m_scripts;
    QCheckBox* m_allLanes;
    QCheckBox* m_clock;
    QPushButton* m_previous;
    QPushButton* m_next;
    QLabel* m_story;
    QPushButton* m_cutToRange;
    FigureView* m_timeline;
    ZoomStrip* m_strip;
    FigureView* m_histograms;
    FigureView* m_percentiles;
    /// With their detail.
    std::shared_ptr<const Runs> m_runs = std::make_shared<const Runs>();
    std::optional<double> m_stallTps;
    /// They point into `m_runs`.
    std::vector<Episode> m_stalls;
    std::optional<std::size_t> m_stall;
    /// The runs of each item of `m_points` after the first.
    std::vector<std::vector<qint64>> m_pointRuns;
    /// With the picked range.
    ChartOptions m_rangeOptions;
    LatestTask m_rangeWork;
};

} // namespace benchscope
