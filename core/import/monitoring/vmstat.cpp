#include "core/data/text.h"
#include "core/import/monitoring/monitors.h"
#include "core/import/monitoring/sample_sheet.h"

#include <cmath>

namespace benchscope::reading {

namespace {

bool isVmstatHeader(const QList<QStringView>& fields) {
    return fields.size() > 3 && fields[0] == u"r" && fields[1] == u"b" && fields[2] == u"swpd";
}

class VmstatReader final : public MonitorReader {
public:
    explicit VmstatReader(QString path) : m_path(std::move(path)) {}

    Result<void> read(const Line& line) override {
        const QList<QStringView> fields = fieldsOf(line.text);
        if (isVmstatHeader(fields)) {
            m_header = line.text.simplified().split(u' ');
            m_followsHeader = true;
            return {};
        }
        // The line above the header, or whatever stands before the first.
        if (fields.isEmpty() || m_header.isEmpty() || line.text.contains(u"--")) {
            return {};
        }
        return readRow(fields, line);
    }

    Result<Evidence> finish() override { return m_sheet.finish(m_path); }

private:
    Result<void> readRow(const QList<QStringView>& fields, const Line& line) {
        if (m_lastTime == 0 && fields.size() == m_header.size() && plainNumbers(fields)) {
            return badInput(Tr::tr("the samples of vmstat have no time; record them with vmstat -t"), m_path,
                            line.number);
        }

        // The header names the zone above the date and the time.
        const qsizetype count = m_header.size() - 1;
        const bool isWhole = fields.size() == count + 2 && fields.back().size() == qsizetype{sizeof "00:00:00"} - 1;
        const auto values =
            isWhole ? plainNumbers(std::span(fields).first(static_cast<std::size_t>(count))) : std::nullopt;
        const auto stamp = values ? stampIn(fields[count].toString() + u' ' + fields.back().toString()) : std::nullopt;
        if (!stamp) {
            m_sheet.noteUnreadable(line.number);
            return {};
        }

        if (isSinceBoot(stamp->monthFirst)) {
            return {};
        }
        return m_sheet.add(stamp->inZone(m_header.back()), "vmstat", m_header.first(count), *values, line.number);
    }

    /// So is the first row of each call. A header that is merely repeated leaves the rhythm of the rows as it is.
    bool isSinceBoot(double time) {
        const double stepS = time - std::exchange(m_lastTime, time);
        if (!std::exchange(m_followsHeader, false)) {
            m_stepS = stepS;
            return false;
        }
        return !m_stepS || stepS <= 0 || std::abs(stepS - *m_stepS) > 1;
    }

    QString m_path;
    SampleSheet m_sheet;
    QStringList m_header;
    bool m_followsHeader = false;
    double m_lastTime = 0;
    std::optional<double> m_stepS;
};

} // namespace

std::unique_ptr<MonitorReader> vmstatReader(std::span<const Line> head, const Source& source,
                                            const ImportOptions& /*options*/) {
    const auto isHeader = [](const Line& line) { return isVmstatHeader(fieldsOf(line.text)); };
    return std::ranges::any_of(head, isHeader) && !mentionsResults(head) ? std::make_unique<VmstatReader>(source.path)
                                                                         : nullptr;
}

} // namespace benchscope::reading
