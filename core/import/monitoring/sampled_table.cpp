#include "core/import/monitoring/monitors.h"
#include "core/import/monitoring/sampled_columns.h"
#include "core/import/table/cells.h"
#include "core/import/table/heading.h"

#include <QRegularExpression>

#include <cmath>

namespace benchscope::reading {

namespace {

/// A null separator stands for two blanks or more.
QStringList sampledCells(const QString& line, QChar separator) {
    static const QRegularExpression gap(R"( {2,})");
    QStringList cells;
    if (separator.isNull()) {
        cells = line.trimmed().split(gap);
    } else if (separator != u'|' && line.contains(u'"')) {
        cells = quotedCells(line, separator).value_or(QStringList());
    } else {
        for (const QStringView cell : QStringView(line).split(separator)) {
            cells << cell.trimmed().toString();
        }
    }
    return cells;
}

QChar separatorIn(const QString& line) {
    for (const QChar separator : {u'|', u'│', u'\t', u';', u','}) {
        if (line.contains(separator)) {
            return separator;
        }
    }
    return {};
}

bool isNullCell(const QString& cell) {
    static const QStringList words{"", "-", "null", "(null)", "[null]", "\\N", "n/a", "na", "nan", "#N/A", "none"};
    return cell.size() < 7 && words.contains(cell, Qt::CaseInsensitive);
}

/// A position in the WAL, such as 0/2DCD148, in bytes.
std::optional<double> walPosition(const QString& cell) {
    static const QRegularExpression position("^([0-9A-F]{1,8})/([0-9A-F]{1,8})$");
    const auto match = position.match(cell);
    if (!match.hasMatch()) {
        return std::nullopt;
    }
    return match.capturedView(1).toUInt(nullptr, 16) * 0x1p32 + match.capturedView(2).toUInt(nullptr, 16);
}

/// psql's booleans, as 1 and 0.
std::optional<double> truthValue(const QString& cell) {
    if (cell != u"t" && cell != u"f") {
        return std::nullopt;
    }
    return cell == u"t" ? 1.0 : 0.0;
}

/// What `\watch` prints above each result, or `date` in a loop.
std::optional<Stamp> titleStamp(const QString& line) {
    // The user's own title stands before a tab. In "22:13:20,5", the last digit is a cell.
    static const QRegularExpression title(
        R"(^(?!.*:\d\d,\d)(?:Watch every [^\t]*\t|[^\t]*\t(?=.*\)))?([^\t(]+?)(?:\([^()]*\d[^()]*\))?[\s,;]*$)");
    constexpr qsizetype longestTitle = 200;
    if (QStringView(line).trimmed().size() > longestTitle || (!line.contains(u':') && !line.contains(u'分'))) {
        return std::nullopt;
    }
    return stampIn(title.match(line.trimmed()).captured(1).simplified());
}

/// What the cells of a column hold, as the first that is filled shows.
enum class CellKind { Unseen, Number, WalPosition, Truth, Time, Name };

/// A header, with what its rows have shown.
struct SampledHeader {
    QStringList titles;
    std::vector<CellKind> kinds;
    /// The unit of each column's first number, which the others must have too.
    QStringList units;
    QString view;
    std::optional<qsizetype> clockAt;
    /// The time of day is in the column after the date.
    bool clockHasTwoCells = false;
    /// The columns that give lanes, and those whose cells tell the rows of one sample apart.
    std::vector<qsizetype> measured;
    QStringList measuredTitles;
    std::vector<qsizetype> ids;
};

/// What only several rows show, and so is learnt from a first reading of the start of the file.
struct FirstReading {
    std::optional<DecimalMark> mark;
    /// For a column that began with a text, how many more numbers than texts it has.
    QHash<QString, qint64> numbersAhead;
};

class SampledTableReader final : public MonitorReader {
public:
    SampledTableReader(const Source& source, const ImportOptions& options, FirstReading learnt)
        : m_path(source.path), m_options(options), m_mark(learnt.mark), m_numbersAhead(std::move(learnt.numbersAhead)) {
        m_ownName = fileName(withoutCompression(source.path)).section(u'.', 0, 0);
    }

    Result<void> read(const Line& line) override {
        static const QRegularExpression record(R"(^(?:[-+─┌├]+\[ RECORD \d+ \]|\* Record \d+))");
        static const QRegularExpression footer(R"(^(?:\(\d+ ?\p{L}+\)|Time: [\d.,]+ ms.*|```\w*|[\s,;]*+)\s*$)");
        const QString& text = line.text;
        if (m_isExpanded && text.contains(m_separator) && !text.front().isPunct()) {
            return readField(line);
        }
        if (text.contains(record) || text.contains(footer)) {
            m_expectsHeader = m_expectsHeader || m_title;
            m_isExpanded = m_isExpanded || text.contains(record);
            return endRecord();
        }
        if (const auto stamp = titleStamp(text)) {
            TRY(endRecord());
            m_title = stamp;
            m_expectsHeader = true;
            return {};
        }
        return isRule(text) ? Result<void>() : readCells(line);
    }

    Result<Evidence> finish() override {
        TRY(endRecord());
        Evidence evidence = TRY(m_sheet.finish(m_path, [&](const QString& column) { return kindOf(column); }));
        warn(evidence.recordings.front().warnings, m_warnings);
        return evidence;
    }

    /// Whether the lines so far are samples, and neither results nor something else with dates in it.
    [[nodiscard]] bool seemsMonitoring() const {
        constexpr double longestStepS = 600;
        const std::optional<double> stepS = m_sheet.stepS();
        if (!stepS || m_sheet.unreadableLines() > m_sheet.rows()) {
            return false;
        }
        const auto isMonitors = [&](const SampledHeader& header) {
            const bool isOwnExport = header.titles.contains("origin") && header.titles.contains("run_at");
            return !isOwnExport &&
                   (!header.view.isEmpty() || (*stepS <= longestStepS && !couldBeResults(header, *stepS)));
        };
        return std::ranges::all_of(std::views::values(m_headers), isMonitors);
    }

    [[nodiscard]] FirstReading learnt() const { return {m_mark ? m_mark : m_options.decimalMark, m_numbersAhead}; }

private:
    [[nodiscard]] QString meaningOf(const QString& column) const {
        const auto given = m_options.columns.find(column);
        return given == m_options.columns.end() ? column : given->second;
    }

    [[nodiscard]] SampleKind kindOf(const QString& column) const {
        const QString meaning = meaningOf(column);
        if (meaning != column && (meaning == u"counter" || meaning == u"level")) {
            return meaning == u"counter" ? SampleKind::Counter : SampleKind::Level;
        }
        for (const SampledHeader& header : std::views::values(m_headers)) {
            if (const qsizetype at = header.titles.indexOf(column); at >= 0) {
                const bool isPosition = header.kinds[static_cast<std::size_t>(at)] == CellKind::WalPosition;
                return isPosition ? SampleKind::Counter : kindOfColumn(column, header.view);
            }
        }
        return SampleKind::Unknown;
    }

    /// Rows with a tps are a run's timeline, and no benchmark gives a result every few seconds.
    [[nodiscard]] bool couldBeResults(const SampledHeader& header, double stepS) const {
        constexpr double shortestRunS = 30;
        if (header.titles.contains("wtps") || header.titles.contains("%util")) {
            return false;
        }
        const auto isOfResults = [&](const QString& title) {
            const Heading heading = readHeading(meaningOf(title));
            const bool isSetup = heading.role == Heading::Role::Param && title.contains(u"client", Qt::CaseInsensitive);
            return heading.key == figure::tps || isSetup ||
                   (stepS >= shortestRunS && (heading.isResult() || heading.role == Heading::Role::Param));
        };
        return (stepS >= shortestRunS && !m_options.cells.isEmpty()) || std::ranges::any_of(header.titles, isOfResults);
    }

    Result<void> readCells(const Line& line) {
        const bool mayBeHeader = m_expectsHeader || m_rowsOfHeader == 0;
        const QChar separator = mayBeHeader ? separatorIn(line.text) : m_separator;
        const QStringList cells = sampledCells(line.text, separator);
        if (m_header != nullptr && cells == m_header->titles) {
            m_expectsHeader = false;
            return {};
        }

        const auto isValue = [&](const QString& cell) { return holdsValue(cell); };
        if (mayBeHeader && std::ranges::none_of(cells, isValue) && outdoesHeader(cells)) {
            m_separator = separator;
            beginTable(cells);
            return {};
        }

        // Expanded output with no alignment has no line before a record.
        if ((m_isExpanded || m_header == nullptr) && cells.size() == 2 && !holdsValue(cells.front())) {
            m_separator = separator;
            m_isExpanded = true;
            return readField(line);
        }
        if (m_header == nullptr || (m_header->kinds.empty() && std::ranges::none_of(cells, isValue))) {
            return {};
        }
        return addRow(separator == m_separator ? cells : sampledCells(line.text, m_separator), line);
    }

    /// A title has fewer cells than the header below it, and a row of units or names has no more than the one above.
    [[nodiscard]] bool outdoesHeader(const QStringList& cells) const {
        const auto filled = [](const QStringList& all) { return all.size() - all.count(QString()); };
        return !m_isExpanded && (m_header == nullptr || m_expectsHeader || filled(cells) > filled(m_header->titles));
    }

    void beginTable(const QStringList& titles) {
        if (m_header != nullptr && m_header->kinds.empty()) {
            m_headers.erase(QStringList(m_header->titles));
        }
        m_header = &m_headers[titles];
        m_header->titles = titles;
        m_expectsHeader = false;
        m_rowsOfHeader = 0;
    }

    Result<void> readField(const Line& line) {
        const qsizetype at = line.text.indexOf(m_separator);
        const QString title = line.text.left(at).trimmed();
        if (m_recordTitles.value(0) == title) {
            TRY(endRecord());
        }
        m_recordTitles << title;
        m_record << line.text.mid(at + 1).trimmed();
        m_recordEnd = {.number = line.number, .unterminated = line.unterminated};
        return m_record.size() > mostFields ? endRecord() : Result<void>();
    }

    Result<void> endRecord() {
        if (m_record.isEmpty()) {
            return {};
        }
        const QStringList titles = std::exchange(m_recordTitles, {});
        if (m_header == nullptr || m_header->titles != titles) {
            beginTable(titles);
        }
        return addRow(std::exchange(m_record, {}), m_recordEnd);
    }

    static bool holdsValue(const QString& cell) {
        return kindOfCell(cell) != CellKind::Name && !isNullCell(cell) && cell != u"t";
    }

    static CellKind kindOfCell(const QString& cell) {
        if (isNullCell(cell)) {
            return CellKind::Unseen;
        }
        if (stampIn(cell) || stampIn(cell + " 00:00") || stampIn("2000-01-01 " + cell)) {
            return CellKind::Time;
        }
        if (walPosition(cell)) {
            return CellKind::WalPosition;
        }
        if (truthValue(cell)) {
            return CellKind::Truth;
        }
        return plainNumber(cell) || quantityIn(cell) ? CellKind::Number : CellKind::Name;
    }

    [[nodiscard]] std::optional<Stamp> stampAt(const QStringList& cells, qsizetype at, bool hasTwoCells) const {
        if (const auto stamp = stampIn(hasTwoCells ? cells[at] + u' ' + cells.value(at + 1) : cells[at])) {
            return stamp;
        }
        const auto number = hasTwoCells ? std::nullopt : parseNumber(cells[at], m_mark.value_or(DecimalMark::Point));
        return number ? stampOfEpoch(*number) : std::nullopt;
    }

    /// A column that is named like a clock comes first, then the titles of `\watch`, then any column of times.
    void findClock(SampledHeader& header, const QStringList& cells) const {
        for (const bool mustBeNamed : {true, false}) {
            for (qsizetype at = 0; at < cells.size() && (mustBeNamed || !m_title); ++at) {
                const QString& title = header.titles[at];
                const bool mayBeClock =
                    mustBeNamed ? namesClock(title) : !namesOtherTime(title) && !plainNumber(cells[at]);
                for (const bool hasTwoCells : {false, true}) {
                    if (mayBeClock && stampAt(cells, at, hasTwoCells)) {
                        header.clockAt = at;
                        header.clockHasTwoCells = hasTwoCells;
                        return;
                    }
                }
            }
        }
    }

    void learnColumns(SampledHeader& header, const QStringList& cells) const {
        header.view = viewWithColumns(header.titles);
        header.kinds.resize(static_cast<std::size_t>(cells.size()));
        header.units.resize(cells.size());
        findClock(header, cells);

        for (qsizetype at = 0; at < cells.size(); ++at) {
            const QString& title = header.titles[at];
            if (namesId(title)) {
                header.ids.push_back(at);
            } else if (at != header.clockAt && !title.isEmpty()) {
                header.measured.push_back(at);
                header.measuredTitles << title;
            }
        }
    }

    std::optional<double> numberIn(const QString& cell, const QString& unit, qint64 line) {
        const bool hasPoint = cell.contains(u'.');
        if (!cell.contains(u',') && (!hasPoint || m_mark == DecimalMark::Point) && unit.isEmpty()) {
            if (const auto plain = plainNumber(cell)) {
                return plain;
            }
        }

        const auto quantity = quantityIn(cell);
        if (!quantity || quantity->unit != unit) {
            return std::nullopt;
        }
        m_mark = m_mark ? m_mark : provenMark(quantity->number);
        const auto value = parseNumber(quantity->number, m_mark.value_or(DecimalMark::Point));
        if (value && !m_mark && (!hasPoint || m_separator == u';') && isAmbiguous(quantity->number)) {
            warn(m_warnings, ambiguousNumber(cell, *value, line));
        }
        return value ? std::optional(*value * quantity->factor) : std::nullopt;
    }

    /// NaN for a cell that is no figure, and nothing for one that should be.
    std::optional<double> valueAt(const QStringList& cells, qsizetype at, qint64 line) {
        const QString& cell = cells[at];
        CellKind& kind = m_header->kinds[static_cast<std::size_t>(at)];
        if (kind == CellKind::Unseen) {
            kind = kindOfCell(cell);
            m_header->units[at] = quantityIn(cell).value_or(Quantity()).unit;
            if (kind == CellKind::Name && m_numbersAhead.value(m_header->titles.at(at)) > 0) {
                kind = CellKind::Unseen;
                return std::nullopt;
            }
        }

        std::optional<double> value = std::nan("");
        if (kind == CellKind::Number) {
            value = numberIn(cell, std::as_const(m_header->units)[at], line);
        } else if (kind == CellKind::WalPosition) {
            value = walPosition(cell);
        } else if (kind == CellKind::Name) {
            m_numbersAhead[m_header->titles.at(at)] += plainNumber(cell) ? 1 : -1;
        } else if (kind == CellKind::Truth) {
            value = truthValue(cell);
        }
        if (!value && isNullCell(cell)) {
            return std::nan("");
        }
        return value;
    }

    /// A row's names, or else its ids, say what it is about, as `postgres` does in pg_stat_database.
    [[nodiscard]] QString groupOf(const QStringList& cells) const {
        constexpr qsizetype longestName = 40;
        QStringList names;
        for (const qsizetype at : m_header->measured) {
            if (m_header->kinds[static_cast<std::size_t>(at)] == CellKind::Name && !cells[at].isEmpty()) {
                names << cells[at];
            }
        }

        // The text of a query is too long for a name, and may hold secrets.
        const bool areNames = std::ranges::all_of(names, [](const QString& name) {
            return name.size() <= longestName && !name.contains(u'\'') && !name.contains(u'=');
        });
        if (names.isEmpty() || !areNames) {
            names.clear();
            for (const qsizetype at : m_header->ids) {
                names << cells[at];
            }
        }
        names.prepend(m_header->view.isEmpty() ? m_ownName : m_header->view);
        return names.join(u'.');
    }

    Result<void> addRow(const QStringList& cells, const Line& line) {
        // A last line that is cut off may have lost digits, which would look like a reset.
        if (cells.size() != m_header->titles.size() || (line.unterminated && isShorterThanBefore(cells))) {
            m_sheet.noteUnreadable(line.number);
            return {};
        }
        if (m_header->kinds.empty()) {
            learnColumns(*m_header, cells);
        }
        m_expectsHeader = false;
        m_lastCell = cells.back();
        ++m_rowsOfHeader;

        const auto stamp = m_header->clockAt ? stampAt(cells, *m_header->clockAt, m_header->clockHasTwoCells) : m_title;
        bool isSound = stamp.has_value();
        std::vector<double> values;
        values.reserve(m_header->measured.size());
        for (const qsizetype at : m_header->measured) {
            const auto value = valueAt(cells, at, line.number);
            values.push_back(value.value_or(std::nan("")));
            isSound = isSound && value;
        }

        if (!isSound || std::ranges::all_of(values, [](double value) { return std::isnan(value); })) {
            m_sheet.noteUnreadable(line.number);
            return {};
        }
        return m_sheet.add(*stamp, groupOf(cells), m_header->measuredTitles, values, line.number);
    }

    [[nodiscard]] bool isShorterThanBefore(const QStringList& cells) const {
        return !m_header->measuredTitles.isEmpty() && kindOf(m_header->titles.back()) != SampleKind::Level &&
               cells.back().size() < m_lastCell.size();
    }

    static constexpr qsizetype mostFields = 2000;

    QString m_path;
    QString m_ownName;
    const ImportOptions& m_options;
    std::optional<DecimalMark> m_mark;
    QHash<QString, qint64> m_numbersAhead;
    SampleSheet m_sheet;
    std::vector<Warning> m_warnings;

    std::optional<Stamp> m_title;
    QChar m_separator = u'|';
    std::map<QStringList, SampledHeader> m_headers;
    SampledHeader* m_header = nullptr;
    bool m_expectsHeader = true;
    qint64 m_rowsOfHeader = 0;
    QString m_lastCell;

    bool m_isExpanded = false;
    QStringList m_recordTitles;
    QStringList m_record;
    Line m_recordEnd;
};

} // namespace

std::unique_ptr<MonitorReader> sampledTableReader(std::span<const Line> head, const Source& source,
                                                  const ImportOptions& options) {
    const auto readsHead = [&](SampledTableReader& trial) {
        return std::ranges::all_of(head, [&](const Line& line) { return trial.read(line).has_value(); });
    };

    SampledTableReader first(source, options, {});
    if (!readsHead(first)) {
        return nullptr;
    }
    SampledTableReader second(source, options, first.learnt());
    if (!readsHead(second) || !second.seemsMonitoring()) {
        return nullptr;
    }
    return std::make_unique<SampledTableReader>(source, options, first.learnt());
}

} // namespace benchscope::reading
