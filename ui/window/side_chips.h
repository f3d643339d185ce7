#pragma once

#include "ui/document/study_document.h"

#include <QWidget>

class QHBoxLayout;
class QPushButton;

namespace benchscope {

/// The legend of the whole study: a chip for each compared level. A click hides its runs, and a double click or F2
/// renames it. A filter that is set, and the published figures, have chips too.
class SideChips : public QWidget {
    Q_OBJECT
public:
    explicit SideChips(StudyDocument& study);

    bool eventFilter(QObject* watched, QEvent* event) override;

protected:
    void changeEvent(QEvent* event) override;

private:
    struct Chip {
        QString key;
        QString level;
        int colour = 0;
        QPushButton* button = nullptr;
    };

    void rebuild();
    void followStudy();
    void rename(const Chip& chip);
    [[nodiscard]] std::vector<qint64> runsOf(const Chip& chip) const;

    StudyDocument& m_study;
    QHBoxLayout* m_row;
    std::vector<Chip> m_chips;
    QPushButton* m_filter;
    QPushButton* m_cut;
    QPushButton* m_published;
};

} // namespace benchscope
