#pragma once

#include "core/charts/chart_spec.h"
#include "core/data/task.h"
#include "ui/document/snapshot.h"

#include <QWidget>

class QCheckBox;
class QComboBox;
class QDoubleSpinBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QSpinBox;

namespace benchscope {

/// The controls of one question.
class ModelPage : public QWidget {
    Q_OBJECT
public:
    /// Runs on another thread, so it holds copies of the controls' values.
    using Job = std::function<Result<Figure>(const Snapshot&, const Task&)>;

    ModelPage();
    [[nodiscard]] virtual Job job() const = 0;
    [[nodiscard]] virtual int wantedWidth() const;

signals:
    void changed();

protected:
    // Each adds a labelled row whose edits signal `changed`.
    QComboBox* addChoice(const QString& label, const QStringList& choices);
    QSpinBox* addCount(const QString& label, int least, int most, int value);
    QDoubleSpinBox* addNumber(const QString& label, double least, double most, int decimals);
    QLineEdit* addText(const QString& label, const QString& hint);
    QCheckBox* addSwitch(const QString& label);

    QPushButton* addButton(const QString& text, const std::function<void()>& action);
    QLabel* addNote(const QString& text);
    void addHeading(const QString& text);
    /// All later rows are out of sight until the user unfolds them.
    void foldRest(const QString& title);

    /// Its edits signal nothing.
    void addRow(const QString& label, QWidget* field);

private:
    QFormLayout* m_form;
};

/// In the order of `PlanKind`.
[[nodiscard]] QStringList planNames();

/// Gives nothing if the runs cannot answer its question.
using CardsOfRuns = std::function<std::optional<Figure>(const Runs&)>;

/// The cards of the user's runs, or else those of the published partition sweep, with a caveat that says so.
[[nodiscard]] Result<Figure> ownOrPublishedCards(const Runs& own, const CardsOfRuns& cardsOf);

} // namespace benchscope
