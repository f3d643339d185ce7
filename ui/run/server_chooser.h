#pragma once

#include "core/bench/experiment/experiment.h"
#include "ui/background.h"

#include <QGroupBox>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QRadioButton>

namespace benchscope {

/// Throw-away clusters of some builds, or an existing server whose connection can be tested.
class ServerChooser : public QGroupBox {
    Q_OBJECT
public:
    explicit ServerChooser(QWidget* parent = nullptr);

    /// Empty for the installed PostgreSQL, and for an existing server.
    [[nodiscard]] Result<std::vector<bench::NamedBuild>> builds() const;
    [[nodiscard]] std::optional<QString> dsn() const;

signals:
    void changed();

private:
    QWidget* buildsPane();
    QWidget* existingPane();
    void addBuild();
    void testConnection();

    QRadioButton* m_existing;
    QPlainTextEdit* m_builds;
    QLineEdit* m_dsn;
    QLabel* m_verdict;
    Background m_background;
};

} // namespace benchscope
