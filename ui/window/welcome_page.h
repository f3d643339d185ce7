#pragma once

#include "ui/views/view.h"

class QFrame;
class QPushButton;
class QVBoxLayout;

namespace benchscope {

/// What the window shows while the study is empty: where to drop results, how to make some, and what to look at.
class WelcomePage : public View {
    Q_OBJECT
public:
    /// Each of `commands` gets a button in the drop zone.
    WelcomePage(StudyDocument& study, const QList<QAction*>& commands);

    /// While something is dragged over the window.
    void setLit(bool lit);

signals:
    /// The path of a study or of the example, or the name of published figures.
    void chosen(const QString& source);

protected:
    void changeEvent(QEvent* event) override;

private:
    LatestTask refresh(const Snapshot& snapshot) override;
    [[nodiscard]] QLayout* makeSamples();
    void listRecentStudies();

    QFrame* m_dropZone;
    QVBoxLayout* m_recent;
    QList<QPushButton*> m_samples;
};

} // namespace benchscope
