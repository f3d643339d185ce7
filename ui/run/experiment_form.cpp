#include "ui/run/experiment_form.h"

#include "core/bench/experiment/values.h"
#include "core/bench/session/address.h"
#include "core/data/text.h"
#include "ui/run/run_look.h"
#include "ui/run/server_field.h"
#include "ui/run/value_fields.h"

#include <QFileInfo>
#include <QGridLayout>
#include <QLabel>
#include <QPushButton>

namespace benchscope {
namespace {

QVBoxLayout* formSection(const QString& title, QLayout* content) {
    auto* layout = new QVBoxLayout;
    layout->addWidget(headingLabel(title));
    layout->addLayout(content);
    return layout;
}

} // namespace

ExperimentForm::ExperimentForm(QWidget* parent)
    : QScrollArea(parent), m_heading(headingLabel({}, 1.3)), m_name(new LineField("name", LineField::Takes::One)),
      m_quick(named(new QPushButton(Tr::tr("&Quick Look")), "quick")),
      m_thorough(named(new QPushButton(Tr::tr("Thorou&gh")), "thorough")),
      m_serverHeading(headingLabel(Tr::tr("Server"))), m_server(new ServerField) {
    m_heading->setWordWrap(true);
    QGridLayout* values = makeValues();
    QVBoxLayout* time = formSection(Tr::tr("Time"), makeTime());
    time->addStretch();
    auto* server = new QVBoxLayout;
    server->addWidget(m_serverHeading);
    server->addWidget(m_server);
    server->addStretch();

    auto* lower = new QHBoxLayout;
    lower->addLayout(time, 2);
    lower->addSpacing(20);
    lower->addLayout(server, 3);

    auto* page = new QWidget;
    auto* layout = new QVBoxLayout(page);
    layout->setContentsMargins(16, 12, 16, 12);
    layout->addWidget(m_heading);
    layout->addSpacing(4);
    layout->addLayout(values);
    layout->addSpacing(10);
    layout->addLayout(lower, 1);

    setWidget(page);
    setWidgetResizable(true);
    setFrameShape(QFrame::NoFrame);
    setFocusPolicy(Qt::NoFocus);

    m_fields.push_back(m_server);
    for (FormField* field : m_fields) {
        connect(field, &FormField::edited, this, [this, field] { write(field); });
    }
    connect(m_quick, &QPushButton::clicked, this, [this] { applyLength(SweepLength::Quick); });
    connect(m_thorough, &QPushButton::clicked, this, [this] { applyLength(SweepLength::Thorough); });
}

QGridLayout* ExperimentForm::makeValues() {
    using Takes = LineField::Takes;
    const LabelledKeys schemas{{"none", Tr::tr("Only what the set-up makes")},
                               {"pgbench", Tr::tr("pgbench's tables")},
                               {"accounts", "accounts, history"},
                               {"history", "history"}};

    auto* layout = new QGridLayout;
    const auto add = [&](const QString& text, FormField* field) {
        m_valueLabels[field] = addField(layout, text, field);
    };
    add(Tr::tr("Repository:"),
        (new LineField(bench::sourceKey, Takes::One))->withBrowsing(Tr::tr("Choose a Git Clone of PostgreSQL")));
    add(Tr::tr("Commit:"), new LineField(bench::revKey, Takes::Words, "HEAD"));
    add(Tr::tr("Patches:"),
        (new LineField(bench::patchesKey, Takes::Texts))->withBrowsing(Tr::tr("Choose the Patches")));
    add(Tr::tr("Queries:"),
        new SqlField(bench::queryPrefix + "sql", 6, Tr::tr("each ends with ; and is named by a -- comment before it")));
    add(Tr::tr("Executions:"), new LineField("executions", Takes::One, "5"));
    add(Tr::tr("Limit of p99 (ms):"), new LineField(bench::ratePrefix + "p99_ms", Takes::One));
    add(Tr::tr("Setting:"), new SettingField);
    add(Tr::tr("Tablespaces:"), new LineField(param::tablespaces, Takes::Words));
    add(Tr::tr("Emulated disks:"), new LineField(param::disks, Takes::Words));
    add(Tr::tr("In the folders:"),
        new LineField("tablespace_dirs", Takes::Texts, Tr::tr("one for each disk; else all share one")));
    add(Tr::tr("Partitions:"), new LineField(param::partitions, Takes::Words));
    add(Tr::tr("Script:"), new ScriptField);
    add(Tr::tr("In place:"),
        new SwitchField("in_place",
                        Tr::tr("on the database's own tables; a script's writes stay, a timed query's do not")));
    add(Tr::tr("Clients:"), new LineField(param::clients, Takes::Words, "1"));
    add(Tr::tr("Reconnect:"),
        new LineField(param::reconnect, Takes::Words, Tr::tr("false; true gives each transaction a new connection")));
    add(Tr::tr("Fixed rate:"), new LineField(param::rate, Takes::Words, Tr::tr("none; or in tps")));
    add(Tr::tr("Latency limit:"),
        new LineField(param::latencyLimit, Takes::Words, Tr::tr("none; or a time such as 10ms")));
    add(Tr::tr("Most tries:"), new LineField(param::maxTries, Takes::Words, "1"));
    add(Tr::tr("Fill factor:"), new LineField(param::fillfactor, Takes::Words, "100"));
    add(Tr::tr("Transactions:"),
        new LineField("transactions", Takes::One, Tr::tr("of each client, in place of a time")));
    add(Tr::tr("Strategy:"), new LineField(param::strategy, Takes::Words, Tr::tr("range; or list, hash")));
    add(Tr::tr("Query mode:"), new LineField(param::queryMode, Takes::Words, "simple"));
    add(Tr::tr("Data:"), new ChoiceField("schema", schemas));
    add(Tr::tr("Scale:"), new LineField(param::scale, Takes::Words));
    add(Tr::tr("Set-up SQL:"), new SqlField("setup", 2, Tr::tr("optional: SQL that makes your tables or indexes")));
    addField(layout, Tr::tr("Experiment name:"), m_name);
    return layout;
}

QGridLayout* ExperimentForm::makeTime() {
    using Takes = LineField::Takes;
    auto* layout = new QGridLayout;
    const auto addOfPgbench = [&](const QString& text, FormField* field) {
        m_pgbenchLabels[field] = addField(layout, text, field);
    };
    addOfPgbench(Tr::tr("Each run:"), new LineField("duration", Takes::One, "10s"));
    addOfPgbench(Tr::tr("Warm-up:"), new LineField("warmup", Takes::One, "0s"));
    addField(layout, Tr::tr("Repeats:"), new LineField("repeats", Takes::One, "1"));
    addOfPgbench(Tr::tr("Profile:"), new SwitchField("profile", Tr::tr("one more run, under perf")));

    m_quick->setToolTip(Tr::tr("Fills in fewer points and shorter runs, which show shapes."));
    m_thorough->setToolTip(Tr::tr("Fills in more points and longer runs, which show small differences."));
    auto* lengths = new QHBoxLayout;
    lengths->addWidget(m_quick);
    lengths->addWidget(m_thorough);
    layout->addLayout(lengths, layout->rowCount(), 0, 1, 2);
    return layout;
}

/// Qt 6.4's QFormLayout loses rows that are shown again, so these stand in a grid.
QLabel* ExperimentForm::addField(QGridLayout* layout, const QString& text, FormField* field) {
    QLabel* label = labelFor(text, field->focusProxy());
    label->setMinimumHeight(m_name->sizeHint().height());
    const int row = layout->rowCount();
    layout->addWidget(label, row, 0, Qt::AlignTop);
    layout->addWidget(field, row, 1);
    layout->setColumnStretch(1, 1);

    m_fields.push_back(field);
    return label;
}

void ExperimentForm::setQuestion(const RunQuestion& question, const bench::ExperimentSource& original) {
    m_question = question;
    m_original = original;
    m_heading->setText(question.sentence.isEmpty() ? QFileInfo(original.file).fileName() : question.sentence);
    m_name->setPlaceholder(QFileInfo(original.file).completeBaseName());
}

void ExperimentForm::setSource(const bench::ExperimentSource& source) {
    const auto text = bench::EditableText::read(source);
    m_text = text ? std::optional(*text) : std::nullopt;
    m_editedField = nullptr;
    m_unwritten.clear();
    widget()->setEnabled(text.has_value());

    for (FormField* field : m_fields) {
        field->readFrom(text.value_or(bench::EditableText()));
    }
    if (m_text) {
        arrangeValues();
        offerLengths();
    }
}

/// Besides the question's own fields, those come into sight whose keys the text has, unless they hold long SQL.
void ExperimentForm::arrangeValues() {
    const QStringList onlyIfAsked{bench::scriptPrefix, bench::queryPrefix + "sql", "setup", "schema"};
    for (const auto& [field, label] : m_valueLabels) {
        const QString key = field->key();
        const bool isInText = key.endsWith(u'.') ? !m_text->keysUnder(key).isEmpty() : m_text->find(key) != nullptr;
        const bool isWanted = m_question.keys.contains(key) || (isInText && !onlyIfAsked.contains(key));
        field->setVisible(isWanted);
        label->setVisible(isWanted);
    }

    const bool timesQueries = !m_text->keysUnder(bench::queryPrefix).isEmpty();
    for (const auto& [field, label] : m_pgbenchLabels) {
        field->setVisible(!timesQueries);
        label->setVisible(!timesQueries);
    }

    // Builds from source leave no server to choose.
    const auto isOfRecipe = [](const bench::Entry& entry) { return bench::isRecipeKey(entry.key); };
    const bool makesOwnBuilds = m_question.makesOwnBuilds() || std::ranges::any_of(m_text->entries(), isOfRecipe);
    m_serverHeading->setVisible(!makesOwnBuilds);
    m_server->setVisible(!makesOwnBuilds);
}

void ExperimentForm::write(FormField* field) {
    if (!m_text) {
        return;
    }
    if (field != m_editedField) {
        m_editedField = field;
        m_textBeforeField = *m_text;
    }

    bench::EditableText changed = m_textBeforeField;
    if (const auto written = field->writeTo(changed)) {
        m_unwritten.erase(field);
        m_text = changed;
    } else {
        m_unwritten[field] = written.error().cause;
    }
    offerLengths();
    emit edited(m_text->text());
}

/// Nothing if that would change nothing.
std::optional<QString> ExperimentForm::textWithLength(SweepLength length) const {
    bench::EditableText changed = *m_text;
    const bool differs = setLength(changed, m_original, length) && changed.text() != m_text->text();
    return differs ? std::optional(changed.text()) : std::nullopt;
}

void ExperimentForm::applyLength(SweepLength length) {
    if (const auto text = textWithLength(length)) {
        setSource({*text, m_text->file()});
        (length == SweepLength::Quick ? m_thorough : m_quick)->setFocus();
        emit edited(*text);
    }
}

void ExperimentForm::offerLengths() {
    m_quick->setEnabled(textWithLength(SweepLength::Quick).has_value());
    m_thorough->setEnabled(textWithLength(SweepLength::Thorough).has_value());
}

/// What the question needs and the text lacks.
std::map<FormField*, QString> ExperimentForm::unansweredFields() const {
    std::map<FormField*, QString> mistakes;
    if (!m_question.sweptKey.isEmpty() && m_text->find(m_question.sweptKey) == nullptr) {
        mistakes.emplace(fieldFor(m_question.sweptKey), Tr::tr("give the values to try, such as 1, 4, 16"));
    }
    if (m_question.makesOwnBuilds() && m_text->find(bench::sourceKey) == nullptr) {
        mistakes.emplace(fieldFor(bench::sourceKey), Tr::tr("choose the folder of your git clone of PostgreSQL"));
    } else if (m_question.makesOwnBuilds() && m_text->find(bench::patchesKey) == nullptr &&
               m_text->values(bench::revKey).size() < 2) {
        mistakes.emplace(fieldFor(bench::patchesKey), Tr::tr("choose a patch, or give two commits"));
    }
    if (std::max<qsizetype>(m_text->keysUnder(bench::buildsPrefix).size(), 1) < m_question.leastBuilds) {
        mistakes.emplace(m_server, Tr::tr("tick two builds, or add the folder of another"));
    }
    return mistakes;
}

bool ExperimentForm::showOwnMistakes() {
    std::map<FormField*, QString> mistakes = m_unwritten;
    if (m_text) {
        mistakes.merge(unansweredFields());
    }
    if (const auto address = bench::Address::fromDsn(m_server->dsn()); !address && m_server->isExisting()) {
        mistakes.emplace(m_server, address.error().cause);
    }

    for (FormField* field : m_fields) {
        field->showMistake(mistakes.contains(field) ? mistakes.at(field) : QString());
    }
    return !mistakes.empty();
}

bool ExperimentForm::showMistake(const Error& error) {
    // What names no file at all has gone wrong with the server.
    FormField* field = error.file.isEmpty() ? m_server : fieldFor(keyBlamedBy(error));
    if (field == nullptr || field->isHidden()) {
        return false;
    }

    field->showMistake(error.cause);
    return true;
}

FormField* ExperimentForm::fieldFor(const QString& key) const {
    const auto found = std::ranges::find_if(m_fields, [&](const FormField* field) { return field->holds(key); });
    return found == m_fields.end() ? nullptr : *found;
}

/// An error names a line of the text, or else a path in one of the folders that the text names.
QString ExperimentForm::keyBlamedBy(const Error& error) const {
    if (!m_text) {
        return {};
    }

    for (const bench::Entry& entry : m_text->entries()) {
        const auto isBlamedFolder = [&](const QString& value) {
            return (error.file + u'/').startsWith(bench::resolvedPath(value, entry.place) + u'/');
        };
        const bool isOwnLine =
            error.file == m_text->file() && error.line >= entry.place.line && error.line <= entry.extent.lastLine;
        if (isOwnLine || (error.file != m_text->file() && std::ranges::any_of(entry.values, isBlamedFolder))) {
            return entry.key;
        }
    }
    return {};
}

} // namespace benchscope
