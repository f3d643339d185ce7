#include "ui/window/side_chips.h"

#include "core/data/text.h"
#include "core/wording/cut_text.h"
#include "core/wording/phrases.h"
#include "ui/controls.h"
#include "ui/render/theme.h"

#include <QHBoxLayout>
#include <QInputDialog>
#include <QKeyEvent>
#include <QPushButton>

namespace benchscope {
namespace {

constexpr std::size_t mostChips = 6;
constexpr int widestChipText = 150;

QPushButton* makeChip(const QString& text) {
    QPushButton* chip = plainButton(text);
    chip->setProperty("isChip", true);
    return chip;
}

} // namespace

SideChips::SideChips(StudyDocument& study)
    : m_study(study), m_row(new QHBoxLayout), m_filter(named(makeChip({}), "filterChip")),
      m_cut(named(makeChip({}), "cutChip")), m_published(named(makeChip(Tr::tr("Published figures")), "published")) {
    m_filter->setToolTip(Tr::tr("Shows all runs again."));
    m_cut->setToolTip(Tr::tr("Shows the whole runs again."));
    m_published->setToolTip(Tr::tr("Adds the built-in published figures to the charts."));
    m_published->setCheckable(true);

    auto* layout = new QHBoxLayout(this);
    layout->setContentsMargins(8, 5, 8, 5);
    layout->addLayout(m_row);
    layout->addWidget(m_filter);
    layout->addWidget(m_cut);
    layout->addStretch();
    layout->addWidget(m_published);

    connect(m_filter, &QPushButton::clicked, &study, [&study] { study.setFilter({}); });
    connect(m_cut, &QPushButton::clicked, &study, [&study] { study.setCut({}); });
    connect(m_published, &QPushButton::clicked, &study, &StudyDocument::setShowsPublished);
    connect(&study, &StudyDocument::runsChanged, this, &SideChips::rebuild);
    connect(&study, &StudyDocument::shownChanged, this, &SideChips::followStudy);
    followStudy();
}

void SideChips::rebuild() {
    std::vector<Chip> chips;
    for (const auto& [level, colour] : m_study.snapshot().options.styles.colours()) {
        chips.push_back({level.first, level.second, colour});
    }
    std::ranges::stable_sort(
        chips, {}, [](const Chip& chip) { return std::tuple(chip.key != param::variant, chip.key, chip.colour); });
    chips.resize(std::min(chips.size(), mostChips));

    for (const Chip& old : std::exchange(m_chips, chips)) {
        old.button->hide();
        old.button->setObjectName({});
        old.button->deleteLater();
    }
    for (Chip& chip : m_chips) {
        const QString name = sideText(chip.key, chip.level);
        chip.button = named(makeChip(fontMetrics().elidedText(name, Qt::ElideMiddle, widestChipText)), "side");
        chip.button->setAccessibleName(name);
        chip.button->setToolTip(Tr::tr("Click to hide or show these runs; double-click to rename them."));
        chip.button->setCheckable(true);
        chip.button->installEventFilter(this);
        connect(chip.button, &QPushButton::clicked, this,
                [this, chip](bool on) { m_study.setChecked(runsOf(chip), on); });
        m_row->addWidget(chip.button);
    }
    followStudy();
}

void SideChips::followStudy() {
    const Snapshot& snapshot = m_study.snapshot();
    const Theme theme = Theme::matching(palette());
    for (const Chip& chip : m_chips) {
        const bool isShown =
            std::ranges::any_of(runsOf(chip), [&](qint64 id) { return !snapshot.unchecked.contains(id); });
        chip.button->setChecked(isShown);
        // Charts draw plain tables in grey.
        const bool isPlain = chip.level == knownParam(param::partitions)->plainName;
        chip.button->setIcon(dotIcon(theme.colour(isPlain ? greyColour : chip.colour), isShown));
    }

    const QString filter = fontMetrics().elidedText(snapshot.filter, Qt::ElideRight, widestChipText);
    m_filter->setText(fill(Tr::tr("Filter: %1 ×"), filter).replace("&", "&&"));
    m_filter->setHidden(filter.isEmpty());
    m_cut->setText(fill(Tr::tr("Only %1 ×"), cutText(snapshot.cut)));
    m_cut->setHidden(snapshot.cut.isWhole());
    m_published->setChecked(snapshot.showsPublished);
    m_published->setIcon(dotIcon(theme.faintText, snapshot.showsPublished));
}

std::vector<qint64> SideChips::runsOf(const Chip& chip) const {
    const ParamValue level = paramValue(chip.key, chip.level);
    std::vector<qint64> ids;
    for (const Run& run : *m_study.snapshot().runs) {
        if (const auto own = run.params.find(chip.key); own != run.params.end() && own->second == level) {
            ids.push_back(run.id);
        }
    }
    return ids;
}

void SideChips::rename(const Chip& chip) {
    auto* dialog = new QInputDialog(this);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Benchscope");
    dialog->setLabelText(Tr::tr("Call these runs:"));
    dialog->setTextValue(chip.level);
    connect(dialog, &QInputDialog::textValueSelected, this, [this, chip](const QString& text) {
        if (!text.trimmed().isEmpty() && text.trimmed() != chip.level) {
            m_study.setParam(runsOf(chip), chip.key, text.trimmed());
        }
    });
    dialog->open();
}

bool SideChips::eventFilter(QObject* watched, QEvent* event) {
    const bool isDoubleClick = event->type() == QEvent::MouseButtonDblClick;
    const bool isF2 = event->type() == QEvent::KeyPress && static_cast<QKeyEvent*>(event)->key() == Qt::Key_F2;
    const auto chip = std::ranges::find(m_chips, watched, [](const Chip& one) -> QObject* { return one.button; });
    if ((!isDoubleClick && !isF2) || chip == m_chips.end()) {
        return false;
    }

    // The first click of the two has toggled the chip.
    if (isDoubleClick) {
        chip->button->click();
    }
    rename(*chip);
    return true;
}

void SideChips::changeEvent(QEvent* event) {
    if (event->type() == QEvent::PaletteChange) {
        followStudy();
    }
}

} // namespace benchscope
