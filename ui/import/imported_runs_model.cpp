#include "ui/import/imported_runs_model.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/origin_text.h"
#include "core/wording/warning_text.h"
#include "ui/controls.h"

#include <QApplication>
#include <QFileInfo>

namespace benchscope {

namespace {

const QString tps = QStringLiteral("tps");
const QString latency = QStringLiteral("latency_avg_ms");

QString contentOf(const Run& run) {
    QStringList parts;
    if (run.origin != Origin::Measured) {
        parts << originText(run.origin);
    }
    if (run.timeline) {
        parts << fill(Tr::tr("timeline of %1 s"),
                      run.timeline->intervalS * static_cast<double>(run.timeline->tps.size()));
    } else if (run.statedSummary) {
        parts << Tr::tr("per-second summary");
    }

    if (run.latency) {
        parts << Tr::tr("percentiles");
    }
    if (!run.statements.empty()) {
        parts << Tr::tr("statements");
    }
    if (!run.perScript.empty()) {
        parts << Tr::tr("scripts");
    }
    if (!run.checkpoints.empty()) {
        parts << Tr::tr("checkpoints");
    }
    return parts.isEmpty() ? Tr::tr("totals") : parts.join(", ");
}

QString warningsOf(const Run& run) {
    QStringList paragraphs;
    for (const WarningText& warning : worded(run.warnings)) {
        paragraphs << "<p>" + warning.message.toHtmlEscaped() + "</p>";
    }
    return paragraphs.join(QString());
}

QString fileNamesOf(const Run& run) {
    constexpr qsizetype mostNames = 10;
    QStringList names;
    for (const QString& source : run.provenance.sources.mid(0, mostNames)) {
        names << QFileInfo(source).fileName();
    }
    return names.join(", ");
}

} // namespace

void ImportedRunsModel::setPreview(std::shared_ptr<const ImportPreview> preview) {
    beginResetModel();
    m_preview = std::move(preview);
    findColumns();
    endResetModel();
}

void ImportedRunsModel::setNames(ImportNames names) {
    m_names = std::move(names);
    if (rowCount() > 0) {
        emit dataChanged(index(0, 0), index(rowCount() - 1, columnCount() - 1));
    }
}

void ImportedRunsModel::setParam(const std::vector<int>& rows, const QString& key, const QString& value) {
    const Column column{Kind::Param, key};
    beginResetModel();
    for (const int row : rows) {
        m_corrections[m_preview->keys[row]][column] = value;
    }
    if (rows.empty()) {
        m_forAll[column] = value;
        for (Corrections& corrections : m_corrections) {
            corrections.erase(column);
        }
    }

    m_addedKeys << key;
    findColumns();
    endResetModel();
}

void ImportedRunsModel::findColumns() {
    m_columns = {{Kind::Name, {}}, {Kind::Param, param::variant}};
    for (const QString& key : {tps, latency}) {
        m_columns.emplace_back(Kind::Figure, key);
    }

    QStringList keys = m_preview->paramKeys + m_addedKeys;
    keys.removeDuplicates();
    keys.removeOne(param::variant);
    for (const QString& key : std::as_const(keys)) {
        m_columns.emplace_back(Kind::Param, key);
    }
    for (const QString& key : m_preview->metricKeys) {
        if (key != latency) {
            m_columns.emplace_back(Kind::Metric, key);
        }
    }

    m_columns.emplace_back(Kind::Content, QString());
    if (!m_preview->files.isEmpty()) {
        m_columns.emplace_back(Kind::Source, QString());
    }
}

ImportedRunsModel::Corrections ImportedRunsModel::correctionsOf(int row) const {
    Corrections corrections = m_corrections.value(m_preview->keys[row]);
    corrections.insert(m_forAll.begin(), m_forAll.end());
    return corrections;
}

Params ImportedRunsModel::paramsOf(int row) const {
    Params params = runAt(row).params;
    // A run that is joined keeps the names that it has.
    if (!m_preview->joins[static_cast<std::size_t>(row)]) {
        m_names.applyTo(params);
    }
    for (const auto& [column, text] : correctionsOf(row)) {
        const auto& [kind, key] = column;
        if (kind == Kind::Param && text.isEmpty()) {
            params.erase(key);
        } else if (kind == Kind::Param) {
            params[key] = paramValue(key, text);
        }
    }
    return params;
}

Runs ImportedRunsModel::tickedRuns() const {
    Runs runs;
    runs.reserve(m_preview->runs.size());
    for (int row = 0; row < rowCount(); ++row) {
        if (!isTicked(row)) {
            continue;
        }

        Run& run = runs.emplace_back(runAt(row));
        run.params = paramsOf(row);
        for (const auto& [column, text] : correctionsOf(row)) {
            if (column.first == Kind::Name) {
                run.name = text;
            } else if (column.first == Kind::Figure) {
                std::optional<double>& figure = column.second == tps ? run.tps : run.latencyAvgMs;
                figure = figureIn(text);
            }
        }
    }
    return runs;
}

Params ImportedRunsModel::labelsOfCopies() const {
    Params labels;
    for (int row = 0; row < rowCount(); ++row) {
        if (isTicked(row) && isKnown(row)) {
            m_names.applyTo(labels);
        }
    }
    return labels;
}

int ImportedRunsModel::tickedCount() const {
    const auto rows = std::views::iota(0, rowCount());
    return static_cast<int>(std::ranges::count_if(rows, [this](int row) { return isTicked(row); }));
}

std::optional<QString> ImportedRunsModel::falseFigure() const {
    for (const auto& [key, corrections] : m_corrections.asKeyValueRange()) {
        for (const auto& [column, text] : corrections) {
            if (column.first != Kind::Figure || text.isEmpty() || figureIn(text)) {
                continue;
            }
            if (const auto row = static_cast<int>(m_preview->keys.indexOf(key)); row >= 0 && isTicked(row)) {
                return text;
            }
        }
    }
    return std::nullopt;
}

QString ImportedRunsModel::textOf(int row, const Column& column, bool exact) const {
    const Run& run = runAt(row);
    const auto& [kind, key] = column;
    const Corrections corrections = correctionsOf(row);
    if (const auto typed = corrections.find(column); typed != corrections.end()) {
        return typed->second;
    }

    switch (kind) {
    case Kind::Name:
        return run.name;
    case Kind::Param:
        return textParam(paramsOf(row), key).value_or(QString());
    case Kind::Content:
        return contentOf(run);
    case Kind::Source:
        return fileNamesOf(run);
    case Kind::Figure:
    case Kind::Metric:
        break;
    }

    const auto value = metricValue(run, key);
    if (!value) {
        return {};
    }
    return exact ? exactNumber(*value) : roundedNumber(*value, 4);
}

int ImportedRunsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_preview->runs.size());
}

int ImportedRunsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ImportedRunsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }

    const int row = index.row();
    const Run& run = runAt(row);
    const Column& column = m_columns[static_cast<std::size_t>(index.column())];
    const auto& [kind, key] = column;
    if (role == Qt::DisplayRole && kind == Kind::Name && textOf(row, column, false).isEmpty()) {
        return isKnown(row) ? fill(Tr::tr("%1, already in the study"), row + 1) : QString::number(row + 1);
    }
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return textOf(row, column, role == Qt::EditRole);
    }
    if (role == Qt::ForegroundRole && !isTicked(row)) {
        return QApplication::palette().placeholderText();
    }
    if (role == Qt::TextAlignmentRole &&
        (kind == Kind::Figure || kind == Kind::Metric || numberParam(run.params, key))) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (kind != Kind::Name) {
        return {};
    }

    if (role == Qt::CheckStateRole) {
        return isTicked(row) ? Qt::Checked : Qt::Unchecked;
    }
    if (role == Qt::DecorationRole && !run.warnings.empty()) {
        return m_warningIcon;
    }
    return role == Qt::ToolTipRole ? warningsOf(run) : QVariant();
}

QVariant ImportedRunsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole || section < 0 || section >= columnCount()) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }

    const auto& [kind, key] = m_columns[static_cast<std::size_t>(section)];
    switch (kind) {
    case Kind::Name:
        return Tr::tr("Run");
    case Kind::Figure:
        return key == tps ? key : Tr::tr("latency (ms)");
    case Kind::Content:
        return Tr::tr("Holds");
    case Kind::Source:
        return Tr::tr("Read from");
    case Kind::Param:
    case Kind::Metric:
        break;
    }
    return key;
}

Qt::ItemFlags ImportedRunsModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.isValid()) {
        const Kind kind = m_columns[static_cast<std::size_t>(index.column())].first;
        flags.setFlag(Qt::ItemIsEditable, kind <= Kind::Figure).setFlag(Qt::ItemIsUserCheckable, kind == Kind::Name);
    }
    return flags;
}

bool ImportedRunsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        m_ticks[m_preview->keys[index.row()]] = value.toInt() == Qt::Checked;
    } else if (role == Qt::EditRole && flags(index).testFlag(Qt::ItemIsEditable) && value != data(index, role)) {
        const Column& column = m_columns[static_cast<std::size_t>(index.column())];
        m_corrections[m_preview->keys[index.row()]][column] = value.toString().trimmed();
    } else {
        return false;
    }

    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(columnCount() - 1));
    return true;
}

} // namespace benchscope
