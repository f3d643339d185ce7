#pragma once

#include "ui/run/questions.h"

#include <QScrollArea>

class QGridLayout;
class QLabel;
class QPushButton;

namespace benchscope {

class FormField;
class LineField;
class ServerField;

/// Edits an experiment's text through fields: its values, its time and its server.
class ExperimentForm : public QScrollArea {
    Q_OBJECT
public:
    explicit ExperimentForm(QWidget* parent = nullptr);

    /// `original` gives the quick and the thorough values.
    void setQuestion(const RunQuestion& question, const bench::ExperimentSource& original);
    /// A text that is not TOML locks the form.
    void setSource(const bench::ExperimentSource& source);
    [[nodiscard]] ServerField& server() const { return *m_server; }

    /// Shows what the fields hold that cannot be run, whatever the text says. Tells whether there is any such thing.
    bool showOwnMistakes();
    /// Shows the error at its field, if it has one.
    bool showMistake(const Error& error);

signals:
    void edited(const QString& text);

private:
    QGridLayout* makeValues();
    QGridLayout* makeTime();
    QLabel* addField(QGridLayout* layout, const QString& text, FormField* field);
    void arrangeValues();
    void write(FormField* field);
    void applyLength(SweepLength length);
    void offerLengths();
    [[nodiscard]] std::optional<QString> textWithLength(SweepLength length) const;
    [[nodiscard]] std::map<FormField*, QString> unansweredFields() const;
    [[nodiscard]] FormField* fieldFor(const QString& key) const;
    [[nodiscard]] QString keyBlamedBy(const Error& error) const;

    RunQuestion m_question;
    bench::ExperimentSource m_original;
    std::optional<bench::EditableText> m_text;
    /// Each keystroke in a field changes the text as it was before the first one, so that a line which is emptied and
    /// typed again keeps its place and its comment.
    bench::EditableText m_textBeforeField;
    FormField* m_editedField = nullptr;
    /// Why the content of some fields is not in the text.
    std::map<FormField*, QString> m_unwritten;

    std::vector<FormField*> m_fields;
    /// The fields that not every question has, with their labels.
    std::map<FormField*, QLabel*> m_valueLabels;
    /// Those that mean nothing to timed queries.
    std::map<FormField*, QLabel*> m_pgbenchLabels;
    QLabel* m_heading;
    LineField* m_name;
    QPushButton* m_quick;
    QPushButton* m_thorough;
    QLabel* m_serverHeading;
    ServerField* m_server;
};

} // namespace benchscope
