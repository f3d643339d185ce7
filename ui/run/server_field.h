#pragma once

#include "ui/run/form_field.h"
#include "ui/running_task.h"

class QLineEdit;
class QRadioButton;
class QStackedWidget;

namespace benchscope {

class BuildList;

/// Throw-away clusters of some builds, or an existing server whose connection can be tested.
class ServerField : public FormField {
    Q_OBJECT
public:
    ServerField();

    [[nodiscard]] BuildList& builds() const { return *m_builds; }
    [[nodiscard]] bool isExisting() const;
    /// It may hold a password, so it is no part of the experiment's text.
    [[nodiscard]] QString dsn() const;
    void setDsn(const QString& dsn);

    void readFrom(const bench::EditableText& text) override;
    [[nodiscard]] Result<void> writeTo(bench::EditableText& text) const override;

signals:
    void dsnEdited();

private:
    QWidget* buildsPane();
    QWidget* existingPane();
    [[nodiscard]] Result<std::vector<bench::NamedBuild>> buildsToWrite() const;
    void chooseBuild();
    void testConnection();

    QRadioButton* m_throwAway;
    QRadioButton* m_existing;
    QStackedWidget* m_panes;
    BuildList* m_builds;
    QLineEdit* m_dsn;
    QLabel* m_verdict;
    LatestTask m_test;
};

/// The key that says which of the two it is.
inline const QString existingServerKey = QStringLiteral("existing_server");

} // namespace benchscope
