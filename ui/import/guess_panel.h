#pragma once

#include "ui/controls.h"
#include "ui/import/open_guesses.h"

#include <QSet>
#include <QWidget>

class QButtonGroup;
class QCheckBox;
class QFormLayout;
class QLabel;
class QLineEdit;
class QPushButton;
class QScrollArea;

namespace benchscope {

class ColumnMapper;
class LayoutLevels;

/// A switch for each thing that an input leaves open. The others are shown on request.
class GuessPanel : public QWidget {
    Q_OBJECT
public:
    /// Pasted text has no paths to ask about.
    explicit GuessPanel(bool hasPaths, QWidget* parent = nullptr);

    /// A switch that has been answered stays, so that the answer can be taken back.
    void offer(const OpenGuesses& guesses);
    [[nodiscard]] ImportOptions options() const;

signals:
    void changed();

private:
    /// Two buttons, for yes and no. They show the importer's guess until the user has chosen.
    struct Either {
        QButtonGroup* buttons = nullptr;
        std::optional<bool> chosen;
    };

    void addEither(Either& either, const QString& text, const LabelledKeys& choices);
    void offerEither(const Either& either, std::optional<bool> guess);
    void addTableRows();
    void addLogRows();
    void addMonitoringRows();
    void addPathRows();
    void addRow(const QString& text, QWidget* row, QWidget* control);
    [[nodiscard]] QLineEdit* makeField(const QString& name, const QString& example);
    void showExample(const QString& number);
    void showRows();

    QCheckBox* m_showsAll;
    QScrollArea* m_scroll;
    QLabel* m_title = nullptr;
    QFormLayout* m_form = nullptr;
    /// Rows that the input has given a reason for, and those that are of use without one.
    QSet<QWidget*> m_offered;
    QSet<QWidget*> m_optional;

    QButtonGroup* m_cells;
    QButtonGroup* m_marks;
    bool m_isMarkChosen = false;
    QLineEdit* m_header;
    QPushButton* m_takeHeader;
    ColumnMapper* m_columns;
    QCheckBox* m_merge;
    QLineEdit* m_samplingRate;
    Either m_seventhIsLag;
    Either m_reconnects;
    QLineEdit* m_timeZone;
    QPushButton* m_takeZone;
    QString m_proposedZone;
    QLineEdit* m_levelColumns;
    LayoutLevels* m_levels = nullptr;
    QLineEdit* m_layout = nullptr;
    QPushButton* m_takeLayout = nullptr;
    QLineEdit* m_skip = nullptr;
};

} // namespace benchscope
