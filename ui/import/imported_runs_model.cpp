#include "ui/import/imported_runs_model.h"

#include "core/data/metrics.h"
#include "core/data/text.h"
#include "core/wording/warning_text.h"

#include <QApplication>
#include <QFileInfo>
#include <QStyle>

#include <cmath>

namespace benchscope {

namespace {

const QString tps = QStringLiteral("tps");
const QString latency = QStringLiteral("latency_avg_ms");

QString contentOf(const Run& run) {
    QStringList parts;
    if (run.origin != Origin::Measured) {
        parts << (run.origin == Origin::Published ? Tr::tr("published figures") : Tr::tr("modelled figures"));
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

} // namespace

void ImportedRunsModel::setRuns(Runs runs) {
    beginResetModel();
    if (runs.size() != m_runs.size()) {
        m_corrections.clear();
        m_ticked.assign(runs.size(), true);
    }

    m_runs = std::move(runs);
    for (const Correction& correction : std::exchange(m_corrections, {})) {
        correct(correction);
    }
    findColumns();
    endResetModel();
}

Runs ImportedRunsModel::tickedRuns() const {
    Runs runs;
    for (std::size_t row = 0; row < m_runs.size(); ++row) {
        if (m_ticked[row]) {
            runs.push_back(m_runs[row]);
        }
    }
    return runs;
}

qsizetype ImportedRunsModel::tickedCount() const {
    return std::ranges::count(m_ticked, true);
}

void ImportedRunsModel::setParam(const std::vector<int>& rows, const QString& key, const QString& value) {
    beginResetModel();
    for (const int row : rows) {
        correct({static_cast<std::size_t>(row), {Kind::Param, key}, value});
    }
    findColumns();
    endResetModel();
}

bool ImportedRunsModel::correct(const Correction& correction) {
    const auto& [row, column, text] = correction;
    Run& run = m_runs[row];
    if (column.kind == Kind::Name) {
        run.name = text;
    } else if (column.kind == Kind::Param && text.isEmpty()) {
        run.params.erase(column.key);
    } else if (column.kind == Kind::Param) {
        run.params[column.key] = paramValue(column.key, text);
    } else {
        bool isNumber = false;
        const double value = text.toDouble(&isNumber);
        if (!text.isEmpty() && !(isNumber && value >= 0 && std::isfinite(value))) {
            return false;
        }
        (column.key == tps ? run.tps : run.latencyAvgMs) = isNumber ? std::optional(value) : std::nullopt;
    }
    m_corrections.push_back(correction);
    return true;
}

void ImportedRunsModel::findColumns() {
    Params all{{param::variant, QString()}};
    for (const Run& run : m_runs) {
        all.insert(run.params.begin(), run.params.end());
    }
    m_columns = {{Kind::Name}, {Kind::Figure, tps}, {Kind::Figure, latency}};
    for (const QString& key : orderedKeys(all)) {
        m_columns.push_back({Kind::Param, key});
    }
    m_columns.insert(m_columns.end(), {{Kind::Content}, {Kind::Source}});
}

QString ImportedRunsModel::textOf(const Run& run, const Column& column, bool exact) {
    if (column.kind == Kind::Figure) {
        const auto value = metricValue(run, column.key);
        return !value ? QString() : exact ? exactNumber(*value) : roundedNumber(*value, 4);
    }
    if (column.kind == Kind::Source) {
        QStringList names;
        for (const QString& source : run.provenance.sources) {
            names << QFileInfo(source).fileName();
        }
        return names.join(", ");
    }

    if (column.kind == Kind::Param) {
        return textParam(run.params, column.key).value_or(QString());
    }
    return column.kind == Kind::Name ? displayName(run) : contentOf(run);
}

int ImportedRunsModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_runs.size());
}

int ImportedRunsModel::columnCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : static_cast<int>(m_columns.size());
}

QVariant ImportedRunsModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid()) {
        return {};
    }

    const auto row = static_cast<std::size_t>(index.row());
    const Run& run = m_runs[row];
    const Column& column = m_columns[static_cast<std::size_t>(index.column())];
    if (role == Qt::DisplayRole || role == Qt::EditRole) {
        return textOf(run, column, role == Qt::EditRole);
    }
    if (role == Qt::TextAlignmentRole && (column.kind == Kind::Figure || numberParam(run.params, column.key))) {
        return static_cast<int>(Qt::AlignRight | Qt::AlignVCenter);
    }
    if (column.kind != Kind::Name) {
        return {};
    }

    if (role == Qt::CheckStateRole) {
        return m_ticked[row] ? Qt::Checked : Qt::Unchecked;
    }
    if (role == Qt::DecorationRole && !run.warnings.empty()) {
        return QApplication::style()->standardIcon(QStyle::SP_MessageBoxWarning);
    }
    return role == Qt::ToolTipRole ? warningsOf(run) : QVariant();
}

QVariant ImportedRunsModel::headerData(int section, Qt::Orientation orientation, int role) const {
    if (orientation == Qt::Vertical || role != Qt::DisplayRole || section < 0 || section >= columnCount()) {
        return QAbstractTableModel::headerData(section, orientation, role);
    }

    const Column& column = m_columns[static_cast<std::size_t>(section)];
    if (column.kind == Kind::Param || column.key == tps) {
        return column.key;
    }
    if (column.kind == Kind::Name || column.kind == Kind::Figure) {
        return column.kind == Kind::Name ? Tr::tr("Run") : Tr::tr("latency (ms)");
    }
    return column.kind == Kind::Content ? Tr::tr("Holds") : Tr::tr("Read from");
}

Qt::ItemFlags ImportedRunsModel::flags(const QModelIndex& index) const {
    Qt::ItemFlags flags = QAbstractTableModel::flags(index);
    if (index.isValid()) {
        const Kind kind = m_columns[static_cast<std::size_t>(index.column())].kind;
        flags.setFlag(Qt::ItemIsEditable, kind < Kind::Content).setFlag(Qt::ItemIsUserCheckable, kind == Kind::Name);
    }
    return flags;
}

bool ImportedRunsModel::setData(const QModelIndex& index, const QVariant& value, int role) {
    const auto row = static_cast<std::size_t>(index.row());
    if (role == Qt::CheckStateRole && flags(index).testFlag(Qt::ItemIsUserCheckable)) {
        m_ticked[row] = value.toInt() == Qt::Checked;
    } else if (role != Qt::EditRole || !flags(index).testFlag(Qt::ItemIsEditable) || value == data(index, role) ||
               !correct({row, m_columns[static_cast<std::size_t>(index.column())], value.toString().trimmed()})) {
        return false;
    }
    emit dataChanged(index.siblingAtColumn(0), index.siblingAtColumn(columnCount() - 1));
    return true;
}

} // namespace benchscope
