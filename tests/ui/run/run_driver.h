#pragma once

#include "tests/support/paths.h"
#include "ui/run/form_field.h"
#include "ui/run/plan_grid_view.h"
#include "ui/run/run_controller.h"
#include "ui/run/run_dialog.h"
#include "ui/run/sweep_panel.h"

#include <QAbstractButton>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QVBoxLayout>

namespace benchscope::test {

inline constexpr int runPatienceMs = 60'000;

/// Space, on the button of that name.
inline void pressButton(const QWidget& parent, const QString& name) {
    QTest::keyClick(parent.findChild<QAbstractButton*>(name), Qt::Key_Space);
}

inline QString labelText(const QWidget& parent, const QString& name) {
    return parent.findChild<QLabel*>(name)->text();
}

/// Empties the line first, so that it passes through all that a user's would.
inline void retype(QWidget* line, const QString& text) {
    QTest::keyClick(line, Qt::Key_A, Qt::ControlModifier);
    QTest::keyClick(line, Qt::Key_Backspace);
    QTest::keyClicks(line, text);
}

/// A line for the headings, and one for each row.
inline QStringList gridLines(const QWidget& parent) {
    const QAbstractItemModel* model = parent.findChild<PlanGridView*>()->model();
    QStringList lines{""};
    for (int row = 0; row < model->rowCount(); ++row) {
        lines << model->headerData(row, Qt::Vertical).toString();
    }
    for (int column = 0; column < model->columnCount(); ++column) {
        lines[0] += u'|' + model->headerData(column, Qt::Horizontal).toString();
        for (int row = 0; row < model->rowCount(); ++row) {
            lines[row + 1] += u'|' + model->index(row, column).data().toString();
        }
    }
    return lines;
}

/// A window with only a sweep's panel, and its open Run dialog. Settings and study stay in a folder of its own.
class RunDriver {
public:
    RunDriver() {
        QCoreApplication::setOrganizationName("benchscope-test");
        QSettings::setPath(QSettings::NativeFormat, QSettings::UserScope, path("config"));
        restart();
    }

    void restart() {
        m_controller.reset();
        m_window = std::make_unique<QWidget>();
        m_controller = std::make_unique<RunController>(m_window.get());
        (new QVBoxLayout(m_window.get()))->addWidget(new SweepPanel(m_controller->sweep()));
        m_window->show();

        const auto follow = [this] { m_controller->followStudy(study()); };
        QObject::connect(&m_controller->sweep(), &RunningSweep::runStored, m_controller.get(), follow);
        follow();
        m_controller->showForm();
    }

    [[nodiscard]] QString path(const QString& name) const { return m_folder.filePath(name); }
    [[nodiscard]] QString study() const { return path("study.benchscope"); }
    [[nodiscard]] RunController& controller() const { return *m_controller; }
    [[nodiscard]] SweepPanel& panel() const { return *m_window->findChild<SweepPanel*>(); }
    [[nodiscard]] RunDialog& dialog() const { return *m_window->findChild<RunDialog*>(); }
    [[nodiscard]] FollowUpDialog& followUp() const { return *m_window->findChild<FollowUpDialog*>(); }

    [[nodiscard]] QString status() const { return labelText(dialog(), "status"); }
    [[nodiscard]] bool canStart() const { return dialog().findChild<QAbstractButton*>("start")->isEnabled(); }
    [[nodiscard]] QPlainTextEdit& toml() const { return *dialog().findChild<QPlainTextEdit*>("toml"); }
    [[nodiscard]] FormField& field(const QString& key) const { return *dialog().findChild<FormField*>(key); }
    [[nodiscard]] QLineEdit* line(const QString& key, int position = 0) const {
        return field(key).findChildren<QLineEdit*>().at(position);
    }
    [[nodiscard]] QString mistake(const QString& key) const { return labelText(field(key), "mistake"); }

    void ask(const QString& question) const {
        auto* list = dialog().findChild<QListWidget*>("questions");
        list->setCurrentItem(list->findItems(question, Qt::MatchExactly).at(0));
    }

    [[nodiscard]] Result<void> open(const QByteArray& text) const {
        return dialog().openFile(writeFile(path("trial.toml"), text));
    }

private:
    QTemporaryDir m_folder;
    std::unique_ptr<QWidget> m_window;
    std::unique_ptr<RunController> m_controller;
};

} // namespace benchscope::test
