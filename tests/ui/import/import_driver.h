#pragma once

#include "ui/import/import_dialog.h"

#include <QAbstractItemModelTester>
#include <QTest>
#include <QtWidgets>

namespace benchscope::test {

/// An import dialog on the screen that has finished reading.
struct ImportDriver {
    explicit ImportDriver(ImportSource source, std::shared_ptr<const Runs> studyRuns = std::make_shared<Runs>(),
                          const QString& studyPath = {})
        : dialog(std::move(source), std::move(studyRuns), studyPath) {
        new QAbstractItemModelTester(model(), &dialog);
        dialog.show();
        dialog.activateWindow();
        QVERIFY(QTest::qWaitForWindowActive(&dialog));
        wait();
    }

    void wait() const {
        QVERIFY(QTest::qWaitFor([&] { return !dialog.isReading(); }, 60'000));
    }

    template <typename Widget = QWidget>
    [[nodiscard]] Widget* find(const char* name) const {
        return dialog.findChild<Widget*>(name);
    }
    [[nodiscard]] QTableView* table() const { return find<QTableView>("imported"); }
    [[nodiscard]] QAbstractItemModel* model() const { return table()->model(); }
    [[nodiscard]] QString status() const { return find<QLabel>("status")->text(); }
    [[nodiscard]] QString text(const char* field) const { return find<QLineEdit>(field)->text(); }

    [[nodiscard]] QModelIndex cell(int row, const QString& heading) const {
        for (int column = 0; column < model()->columnCount(); ++column) {
            if (model()->headerData(column, Qt::Horizontal) == heading) {
                return model()->index(row, column);
            }
        }
        return {};
    }

    [[nodiscard]] QString notes() const {
        QStringList lines;
        for (const QListWidgetItem* item : find<QListWidget>("notes")->findItems({}, Qt::MatchContains)) {
            lines << item->text();
        }
        return lines.join(u'\n');
    }

    void click(const char* name) const {
        auto* button = find<QAbstractButton>(name);
        QVERIFY2(button->isVisible() && button->isEnabled(), name);
        QCoreApplication::processEvents();
        QTest::mouseClick(button, Qt::LeftButton, {}, QPoint(8, button->height() / 2));
        wait();
    }

    void fillIn(const char* name, const QString& typed) const {
        auto* field = find<QLineEdit>(name);
        QVERIFY2(field->isVisible() && field->isEnabled(), name);
        field->setFocus();
        field->selectAll();
        QTest::keyClicks(field, typed);
        wait();
    }

    /// Leaves the cell's editor open.
    void edit(int row, const QString& heading, const QString& typed) const {
        table()->setFocus();
        table()->setCurrentIndex(cell(row, heading));
        QTest::keyClick(table(), Qt::Key_F2);
        QWidget* editor = table()->indexWidget(table()->currentIndex());
        QVERIFY(editor != nullptr);
        QTest::keyClicks(editor, typed);
    }

    void correct(int row, const QString& heading, const QString& typed) const {
        edit(row, heading, typed);
        press(Qt::Key_Return);
    }

    void press(Qt::Key key) const {
        QTest::keyClick(dialog.focusWidget(), key);
        QCoreApplication::processEvents();
    }

    ImportDialog dialog;
};

} // namespace benchscope::test
