#include "ui/import/import_dialog.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/inputs/inputs.h"
#include "core/wording/left_out_text.h"
#include "core/wording/warning_text.h"
#include "ui/import/column_mapper.h"
#include "ui/import/imported_runs_model.h"
#include "ui/import/reading_options.h"

#include <QApplication>
#include <QCheckBox>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPlainTextEdit>
#include <QProgressBar>
#include <QPushButton>
#include <QTableView>
#include <QVBoxLayout>

#include <numeric>

namespace benchscope {

namespace {

constexpr int progressSteps = 1000;

Result<Imported> readSource(const ImportSource& source, ImportOptions options, const Task& task) {
    const auto attempt = [&] {
        const auto* paths = std::get_if<QStringList>(&source);
        return paths != nullptr ? readInputs(*paths, options, Study::Detail::Load, task)
                                : importBytes(std::get<QByteArray>(source), no_file::pastedText, options, task);
    };

    auto imported = attempt();
    if (imported || imported.error().kind == ErrorKind::Cancelled) {
        return imported;
    }

    // With nothing else to show, a table of unknown columns is worth mapping.
    options.keepUnknownTables = true;
    auto unknown = attempt();
    if (!unknown) {
        return imported;
    }

    unknown->leftOut.push_back(imported.error());
    return unknown;
}

QString notesOf(const Imported& imported) {
    constexpr qsizetype mostNotes = 500;
    QStringList notes = leftOutLines(imported.leftOut, mostNotes / 2);
    QSet<QString> said;
    for (std::size_t number = 0; const Run& run : imported.runs) {
        ++number;
        for (const WarningText& warning : worded(run.warnings)) {
            if (!said.contains(warning.message)) {
                said << warning.message;
                notes << fill(Tr::tr("Run %1: %2"), number, warning.message);
            }
        }
    }
    if (notes.size() > mostNotes) {
        const QString more = fill(Tr::tr("Further notes: %1"), notes.size() - mostNotes);
        notes = notes.first(mostNotes) << more;
    }
    return notes.join(u'\n');
}

} // namespace

ImportDialog::ImportDialog(ImportSource source, QWidget* parent)
    : QDialog(parent), m_source(std::move(source)), m_model(new ImportedRunsModel(this)), m_status(new QLabel),
      m_progress(new QProgressBar), m_table(new QTableView), m_key(new QComboBox), m_value(new QLineEdit),
      m_set(new QPushButton), m_merge(new QCheckBox(Tr::tr("&Merge logs that cover the same seconds"))),
      m_notes(new QPlainTextEdit), m_mapper(new ColumnMapper),
      m_options(new ReadingOptions(std::holds_alternative<QStringList>(m_source))) {
    setWindowTitle(Tr::tr("Import"));
    m_status->setObjectName("status");
    m_status->setTextFormat(Qt::PlainText);
    m_status->setWordWrap(true);
    m_progress->setAccessibleName(Tr::tr("Progress of reading"));
    m_table->setModel(m_model);
    m_table->setAccessibleName(Tr::tr("Recognised runs"));
    m_table->setSelectionBehavior(QAbstractItemView::SelectRows);
    m_table->setTabKeyNavigation(false);
    m_table->setWordWrap(false);
    m_table->horizontalHeader()->setStretchLastSection(true);
    m_table->horizontalHeader()->setResizeContentsPrecision(50);
    m_table->horizontalHeader()->setMaximumSectionSize(50 * fontMetrics().averageCharWidth());
    m_notes->setAccessibleName(Tr::tr("Warnings, and what was left out"));
    m_notes->setReadOnly(true);
    m_notes->setTabChangesFocus(true);
    m_notes->hide();

    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_import = buttons->addButton(Tr::tr("&Import"), QDialogButtonBox::AcceptRole);
    m_import->setObjectName("import");
    auto* remarks = new QHBoxLayout;
    remarks->addWidget(m_notes, 3);
    remarks->addWidget(m_mapper, 2);
    m_notes->setMaximumHeight(7 * fontMetrics().height());
    m_mapper->setMaximumHeight(10 * fontMetrics().height());
    auto* layout = new QVBoxLayout(this);
    layout->addWidget(m_status);
    layout->addWidget(m_progress);
    layout->addWidget(m_table, 1);
    layout->addLayout(makeParameterRow());
    layout->addWidget(m_options);
    layout->addLayout(remarks);
    layout->addWidget(buttons);
    m_import->setDefault(true);
    resize(1150, 640);

    connect(buttons, &QDialogButtonBox::accepted, this, &QDialog::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_merge, &QCheckBox::toggled, this, &ImportDialog::read);
    connect(m_mapper, &ColumnMapper::mappingChanged, this, &ImportDialog::read);
    connect(m_options, &ReadingOptions::changed, this, &ImportDialog::read);
    connect(m_model, &QAbstractItemModel::dataChanged, this, &ImportDialog::updateButtons);
    connect(m_model, &QAbstractItemModel::modelReset, m_table, &QTableView::resizeColumnsToContents);
    connect(m_table->selectionModel(), &QItemSelectionModel::selectionChanged, this, &ImportDialog::updateButtons);
    connect(&m_background, &Background::progressed, this, &ImportDialog::showProgress);
    connect(&m_background, &Background::busyChanged, this, &ImportDialog::updateButtons);
    read();
}

ImportDialog::~ImportDialog() {
    // The focus moves on while the base class closes the dialog, when the members are gone.
    qApp->disconnect(this);
}

QLayout* ImportDialog::makeParameterRow() {
    auto* label = new QLabel(Tr::tr("&Parameter:"));
    label->setBuddy(m_key);
    m_key->setObjectName("key");
    m_key->setEditable(true);
    m_key->addItems({param::variant, param::clients, param::threads, param::partitions, param::scale,
                     param::tablespaces, param::experiment, metric::samplingRate});
    m_value->setObjectName("value");
    m_value->setAccessibleName(Tr::tr("Value of the parameter"));
    m_value->setPlaceholderText(Tr::tr("value; empty to remove"));
    m_value->setMinimumWidth(fontMetrics().horizontalAdvance(m_value->placeholderText() + "MM"));
    m_set->setObjectName("set");
    m_merge->setToolTip(Tr::tr("For a benchmark that several hosts or pgbench processes drove together."));
    connect(m_set, &QPushButton::clicked, this, &ImportDialog::setParameter);
    // Enter in the value's field sets it, and must not close the dialog.
    connect(qApp, &QApplication::focusChanged, this,
            [this](QWidget*, QWidget* now) { (now == m_value || now == m_key ? m_set : m_import)->setDefault(true); });
    auto* row = new QHBoxLayout;
    row->addWidget(label);
    row->addWidget(m_key);
    row->addWidget(m_value);
    row->addWidget(m_set);
    row->addStretch(1);
    row->addWidget(m_merge);
    return row;
}

Runs ImportDialog::runs() const {
    return m_model->tickedRuns();
}

void ImportDialog::reject() {
    m_background.cancel();
    QDialog::reject();
}

void ImportDialog::read() {
    showProgress({.activity = Tr::tr("Reading…")});
    ImportOptions options = m_options->options();
    options.given = m_given;
    options.merge = m_merge->isChecked();
    options.columns = m_mapper->mapping();

    m_background.restart([source = m_source, options](const Task& task) { return readSource(source, options, task); },
                         [this](Result<Imported> imported) { showResult(std::move(imported)); });
    updateButtons();
}

void ImportDialog::showProgress(const Progress& progress) {
    m_status->setText(progress.timeLeft ? fill(Tr::tr("%1 (%2 s left)"), progress.activity, progress.timeLeft->count())
                                        : progress.activity);
    m_progress->setRange(0, progress.fraction ? progressSteps : 0);
    m_progress->setValue(static_cast<int>(progress.fraction.value_or(0) * progressSteps));
}

void ImportDialog::showResult(Result<Imported> imported) {
    m_files = imported ? imported->files : QStringList();
    m_notes->setPlainText(imported ? notesOf(*imported) : QString());
    m_notes->setVisible(!m_notes->document()->isEmpty());
    m_options->offer(imported ? imported->proposedLayout : QString(),
                     imported ? m_notes->toPlainText() : imported.error().cause);
    if (imported) {
        m_status->setText(
            fill(Tr::tr("Runs recognised: %1. Untick those to leave out; double-click a name, a figure or "
                        "a parameter to correct it. Runs with the same parameters count as repeats."),
                 imported->runs.size()));
        m_mapper->addHeadings(imported->unknownColumns);
    } else {
        m_status->setText(fill(Tr::tr("Nothing can be imported: %1"), imported.error().sentence()));
    }
    m_model->setRuns(imported ? std::move(imported->runs) : Runs());
    updateButtons();
}

void ImportDialog::setParameter() {
    const QString key = m_key->currentText().trimmed();
    const QString value = m_value->text().trimmed();
    if (key == metric::samplingRate) {
        m_given = value.isEmpty() ? Params() : Params{{key, paramValue(key, value)}};
        read();
    } else if (!key.isEmpty()) {
        std::vector<int> rows;
        for (const QItemSelectionRange& range : m_table->selectionModel()->selection()) {
            for (int row = range.top(); row <= range.bottom(); ++row) {
                rows.push_back(row);
            }
        }
        if (rows.empty()) {
            rows.resize(static_cast<std::size_t>(m_model->rowCount()));
            std::iota(rows.begin(), rows.end(), 0);
        }
        m_model->setParam(rows, key, value);
        updateButtons();
    }
}

void ImportDialog::updateButtons() {
    m_progress->setVisible(isReading());
    m_import->setEnabled(!isReading() && m_model->tickedCount() > 0);
    m_set->setEnabled(!isReading());
    m_set->setText(m_table->selectionModel()->hasSelection() ? Tr::tr("&Set for selected runs")
                                                             : Tr::tr("&Set for all runs"));
}

} // namespace benchscope
