#include "core/data/text.h"
#include "core/import/monitoring/monitors.h"
#include "core/import/monitoring/sample_sheet.h"

#include <QRegularExpression>

namespace benchscope::reading {

namespace {

const QString cpuGroup = QStringLiteral("iostat.cpu");

tl::unexpected<Error> untimedIostat(const QString& path, qint64 line) {
    return badInput(Tr::tr("the samples of iostat have no time that can be read; record them with "
                           "S_TIME_FORMAT=ISO iostat -xt"),
                    path, line);
}

bool isIostatHeader(const QString& line) {
    static const QRegularExpression header(
        R"(^\s*(?:avg-cpu: +%user|(?:Device:? +)?(?:r/s|w/s|d/s|f/s|rrqm/s|tps) +\S*(?:B_read/s|qm/s|B/s|w/s|f_await)\s))");
    return line.contains(header);
}

class IostatReader final : public MonitorReader {
public:
    explicit IostatReader(QString path) : m_path(std::move(path)) {}

    Result<void> read(const Line& line) override {
        const QList<QStringView> fields = fieldsOf(line.text);
        if (fields.isEmpty()) {
            return {};
        }
        if (fields.front() == u"Linux") {
            m_reportsOfCall = 0;
            return {};
        }
        if (line.text.contains(u"/s ") || fields.front() == u"avg-cpu:") {
            return readHeader(line);
        }

        if (const auto stamp = fields.size() == 1 ? onlyField(line.text.trimmed()) : stampIn(line.text.trimmed())) {
            m_stamp = stamp;
            m_header = nullptr;
            ++m_reportsOfCall;
            return {};
        }
        return m_stamp ? readRow(fields, line) : Result<void>();
    }

    Result<Evidence> finish() override { return m_sheet.finish(m_path); }

private:
    struct Header {
        QStringList columns;
        /// --pretty puts it last, and the processors have none.
        std::optional<qsizetype> deviceAt;
    };

    static std::optional<Stamp> onlyField(const QString& text) {
        const auto epoch = plainNumber(text);
        return epoch ? stampOfEpoch(*epoch) : stampIn(text);
    }

    Result<void> readHeader(const Line& line) {
        if (!m_stamp) {
            return isIostatHeader(line.text) ? untimedIostat(m_path, line.number) : Result<void>();
        }

        const auto [known, isNew] = m_headers.try_emplace(line.text);
        m_header = &known->second;
        if (isNew) {
            // Without its sign, %util has the name that it has in JSON.
            QStringList& columns = known->second.columns;
            columns = line.text.simplified().remove(u'%').remove(u':').split(u' ');
            columns.removeAll("avg-cpu");
            if (const qsizetype device = columns.indexOf("Device"); device >= 0) {
                known->second.deviceAt = device;
                columns.removeAt(device);
            }
        }
        return {};
    }

    Result<void> readRow(QList<QStringView> fields, const Line& line) {
        QString group = cpuGroup;
        if (m_header != nullptr && m_header->deviceAt && fields.size() > m_header->columns.size()) {
            group = "iostat." + fields.takeAt(*m_header->deviceAt).toString();
        }

        // A last line that is cut off may have lost digits.
        const bool isWhole = m_header != nullptr && fields.size() == m_header->columns.size() &&
                             (group != cpuGroup) == m_header->deviceAt.has_value() &&
                             (!line.unterminated || fields.back().size() > 3);
        const auto values = isWhole ? plainNumbers(fields) : std::nullopt;
        if (!values && isWhole && line.text.contains(u'%')) {
            return badInput(Tr::tr("the figures of iostat have units; record them without -h and --human"), m_path,
                            line.number);
        }
        if (!values) {
            m_sheet.noteUnreadable(line.number);
            return {};
        }

        // The first report of a call is the average since boot.
        return m_reportsOfCall == 1 ? Result<void>()
                                    : m_sheet.add(*m_stamp, group, m_header->columns, *values, line.number);
    }

    QString m_path;
    SampleSheet m_sheet;
    std::optional<Stamp> m_stamp;
    qint64 m_reportsOfCall = 0;
    std::map<QString, Header> m_headers;
    const Header* m_header = nullptr;
};

/// Goes by the tokens, as the document may be long, and lacks its end if iostat was killed.
class IostatJsonReader final : public MonitorReader {
public:
    explicit IostatJsonReader(QString path) : m_path(std::move(path)) {}

    Result<void> read(const Line& line) override {
        for (QStringView rest = line.text; !rest.isEmpty();) {
            const QChar first = rest.front();
            qsizetype length = 1;
            if (first == u'"') {
                length = std::max<qsizetype>(rest.indexOf(u'"', 1), 1) + 1;
                readText(rest.mid(1, length - 2));
            } else if (first.isDigit() || first == u'-') {
                length = std::ranges::find_if(rest, [](QChar c) { return c == u',' || c == u'}' || c == u' '; }) -
                         rest.begin();
                readNumber(rest.first(length), line.number);
            } else if (first == u'{') {
                TRY(open(line.number));
            } else if (first == u'}') {
                TRY(close(line.number));
            } else if (first == u':' || first == u',' || first == u'[') {
                m_expectsValue = first == u':';
            }
            rest = rest.mid(length);
        }
        return {};
    }

    Result<Evidence> finish() override { return m_sheet.finish(m_path); }

private:
    struct Object {
        /// Empty unless it is a device or the processors.
        QString group;
        QStringList columns;
        std::vector<double> values;
        std::optional<Stamp> stamp;
    };

    void readText(QStringView text) {
        if (!m_expectsValue) {
            m_key = text.toString();
            m_reportsOfCall = m_key == u"statistics" ? 0 : m_reportsOfCall;
        } else if (m_key == u"disk_device") {
            m_open.back().group = "iostat." + text.toString();
        } else if (m_key == u"timestamp") {
            const auto epoch = plainNumber(text);
            m_open.back().stamp = epoch ? stampOfEpoch(*epoch) : stampIn(text.toString());
        }
    }

    void readNumber(QStringView text, qint64 line) {
        Object& object = m_open.back();
        if (const auto value = plainNumber(text)) {
            object.columns << m_key;
            object.values.push_back(*value);
        } else {
            m_sheet.noteUnreadable(line);
        }
    }

    Result<void> open(qint64 line) {
        constexpr std::size_t deepest = 32;
        m_open.push_back({.group = m_expectsValue && m_key == u"avg-cpu" ? cpuGroup : QString()});
        m_expectsValue = false;
        return m_open.size() > deepest ? badInput(Tr::tr("the JSON of iostat is damaged"), m_path, line)
                                       : Result<void>();
    }

    Result<void> close(qint64 line) {
        if (m_open.size() == 1) {
            return badInput(Tr::tr("the JSON of iostat is damaged"), m_path, line);
        }
        Object object = std::move(m_open.back());
        m_open.pop_back();
        if (!object.group.isEmpty()) {
            m_rows.push_back(std::move(object));
            return {};
        }

        // The first report of a call is the average since boot.
        const std::vector<Object> rows = std::exchange(m_rows, {});
        if (!rows.empty() && !object.stamp) {
            return untimedIostat(m_path, line);
        }
        if (rows.empty() || ++m_reportsOfCall == 1) {
            return {};
        }
        for (const Object& row : rows) {
            TRY(m_sheet.add(*object.stamp, row.group, row.columns, row.values, line));
        }
        return {};
    }

    QString m_path;
    SampleSheet m_sheet;
    /// The first stands for the file.
    std::vector<Object> m_open{1};
    /// Those of the report that is open.
    std::vector<Object> m_rows;
    QString m_key;
    bool m_expectsValue = false;
    qint64 m_reportsOfCall = 0;
};

} // namespace

std::unique_ptr<MonitorReader> iostatReader(std::span<const Line> head, const Source& source,
                                            const ImportOptions& /*options*/) {
    const auto isHeader = [](const Line& line) { return isIostatHeader(line.text); };
    return std::ranges::any_of(head, isHeader) && !mentionsResults(head) ? std::make_unique<IostatReader>(source.path)
                                                                         : nullptr;
}

std::unique_ptr<MonitorReader> iostatJsonReader(std::span<const Line> head, const Source& source,
                                                const ImportOptions& /*options*/) {
    const auto mentions = [&](QStringView text) {
        return std::ranges::any_of(head, [&](const Line& line) { return line.text.contains(text); });
    };
    const bool isIostats = mentions(u"\"sysstat\"") && (mentions(u"\"disk_device\"") || mentions(u"\"avg-cpu\""));
    return isIostats ? std::make_unique<IostatJsonReader>(source.path) : nullptr;
}

} // namespace benchscope::reading
