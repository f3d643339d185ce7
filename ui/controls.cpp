#include "ui/controls.h"

#include <QAbstractItemView>
#include <QAction>
#include <QApplication>
#include <QComboBox>
#include <QFontDatabase>
#include <QHBoxLayout>
#include <QHeaderView>
#include <QKeyEvent>
#include <QLabel>
#include <QMessageBox>
#include <QPainter>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

#include <cmath>

namespace benchscope {
namespace {

class ShortcutGuard : public QObject {
public:
    explicit ShortcutGuard(QAction* action) : QObject(action), m_action(action) {}

    bool eventFilter(QObject* receiver, QEvent* event) override {
        const auto* widget = event->type() == QEvent::ShortcutOverride ? qobject_cast<QWidget*>(receiver) : nullptr;
        return widget && widget->window() == m_action->parent() &&
               m_action->shortcut() == static_cast<QKeyEvent*>(event)->keyCombination();
    }

private:
    QAction* m_action;
};

} // namespace

QLabel* labelFor(const QString& text, QWidget* control) {
    auto* label = new QLabel(text);
    label->setBuddy(control);
    control->setAccessibleName(QString(text).remove(u'&').remove(u':').trimmed());
    return label;
}

QLabel* sectionTitle(const QString& text, QWidget* control) {
    QLabel* title = labelFor(text, control);
    embolden(title);
    return title;
}

QString withoutMenuKey(QString text) {
    // Japanese names its menu key in brackets.
    static const QRegularExpression key(R"(\(&[A-Z]\)|&)");
    return text.remove(key);
}

QLabel* plainLabel(const QString& text) {
    auto* label = new QLabel(text);
    label->setTextFormat(Qt::PlainText);
    label->setWordWrap(true);
    return label;
}

void embolden(QWidget* widget, double size) {
    QFont font = widget->font();
    font.setBold(true);
    font.setPointSizeF(font.pointSizeF() * size);
    widget->setFont(font);
}

QPushButton* plainButton(const QString& text) {
    auto* button = new QPushButton(QString(text).replace("&", "&&"));
    button->setAutoDefault(true);
    return button;
}

QTableView* makeTableView(const QString& accessibleName) {
    auto* table = new QTableView;
    table->setAccessibleName(accessibleName);
    table->setFrameShape(QFrame::NoFrame);
    table->setShowGrid(false);
    table->setAlternatingRowColors(true);
    table->setWordWrap(false);
    table->setTabKeyNavigation(false);
    table->setSelectionBehavior(QAbstractItemView::SelectRows);
    table->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->horizontalHeader()->setResizeContentsPrecision(40);
    table->horizontalHeader()->setMaximumSectionSize(420);
    table->horizontalHeader()->setHighlightSections(false);
    return table;
}

QPlainTextEdit* codeEdit(const QString& name) {
    auto* edit = new QPlainTextEdit;
    edit->setAccessibleName(name);
    edit->setFont(QFontDatabase::systemFont(QFontDatabase::FixedFont));
    edit->setTabChangesFocus(true);
    return edit;
}

QString exactText(const QPlainTextEdit* edit) {
    return edit->document()->toRawText().replace(QChar::ParagraphSeparator, u'\n').replace(QChar::LineSeparator, u'\n');
}

std::optional<double> figureIn(const QString& text) {
    bool isNumber = false;
    const double value = text.toDouble(&isNumber);
    return isNumber && value >= 0 && std::isfinite(value) ? std::optional(value) : std::nullopt;
}

QIcon dotIcon(const QColor& colour, bool filled) {
    QPixmap dot(32, 32);
    dot.fill(Qt::transparent);
    QPainter painter(&dot);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(colour, 3));
    painter.setBrush(filled ? QBrush(colour) : QBrush());
    painter.drawEllipse(QPointF(16, 16), 9, 9);
    painter.end();
    return {dot};
}

QVBoxLayout* tightColumn(QWidget* owner) {
    auto* column = new QVBoxLayout(owner);
    column->setContentsMargins({});
    column->setSpacing(0);
    return column;
}

QHBoxLayout* controlRow(const std::vector<std::pair<QString, QWidget*>>& controls) {
    auto* row = new QHBoxLayout;
    row->setContentsMargins(8, 4, 8, 4);
    row->setSpacing(4);
    for (const auto& [text, control] : controls) {
        if (!text.isEmpty()) {
            row->addWidget(labelFor(text, control));
        }
        row->addWidget(control);
        row->addSpacing(8);
    }
    row->addStretch();
    return row;
}

QComboBox* narrowCombo(const QString& name, int letters) {
    auto* combo = named(new QComboBox, name);
    combo->setSizeAdjustPolicy(QComboBox::AdjustToContents);
    combo->setMinimumWidth(combo->fontMetrics().averageCharWidth() * letters + 24);
    combo->setMaximumWidth(280);
    combo->setSizePolicy(QSizePolicy::Maximum, QSizePolicy::Fixed);
    return combo;
}

void refill(QComboBox* combo, const QStringList& items, const QString& noneText) {
    LabelledKeys labelled;
    for (const QString& item : items) {
        labelled.emplace_back(item, item);
    }
    refill(combo, labelled, noneText);
}

void refill(QComboBox* combo, const LabelledKeys& items, const QString& noneText) {
    const QSignalBlocker quiet(combo);
    const QVariant chosen = combo->currentData();
    combo->clear();
    if (!noneText.isEmpty()) {
        combo->addItem(noneText, QString());
    }

    for (const auto& [key, label] : items) {
        combo->addItem(label, key);
    }
    combo->setCurrentIndex(std::max(0, combo->findData(chosen)));
    combo->view()->setMinimumWidth(combo->view()->sizeHintForColumn(0) + 24);
}

void reserveShortcut(QAction* action) {
    qApp->installEventFilter(new ShortcutGuard(action));
}

bool confirm(QWidget* parent, const QString& question) {
    QMessageBox box(QMessageBox::Question, "Benchscope", question, QMessageBox::Yes | QMessageBox::No, parent);
    box.setTextFormat(Qt::PlainText);
    box.setDefaultButton(QMessageBox::No);
    return box.exec() == QMessageBox::Yes;
}

void showProblem(QWidget* parent, const QString& sentence) {
    auto* box = new QMessageBox(QMessageBox::Warning, "Benchscope", sentence, QMessageBox::Ok, parent);
    box->setTextFormat(Qt::PlainText);
    box->setAttribute(Qt::WA_DeleteOnClose);
    box->open();
}

} // namespace benchscope
