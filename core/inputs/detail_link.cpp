#include "core/inputs/detail_link.h"

#include <QFileInfo>

#include <mutex>

namespace benchscope {
namespace {

/// Reads one run's detail at a time, on any thread. It keeps the last, which several answers ask for in turn.
class DetailSource {
public:
    explicit DetailSource(const QString& path) : m_path(QFileInfo(path).absoluteFilePath()) {}

    Result<std::shared_ptr<const RunDetail>> read(qint64 id, const QString& fingerprint) {
        const std::scoped_lock lock(m_mutex);
        if (id != m_lastId) {
            const Study study = TRY(Study::open(m_path, Study::Access::Read));
            m_last = TRY(study.detail({.id = id, .storedFingerprint = fingerprint}));
            m_lastId = id;
        }
        return m_last;
    }

private:
    QString m_path;
    std::mutex m_mutex;
    std::optional<qint64> m_lastId;
    std::shared_ptr<const RunDetail> m_last;
};

} // namespace

void linkToStudy(std::span<Run> runs, const QString& path) {
    const auto source = std::make_shared<DetailSource>(path);
    for (Run& run : runs) {
        // A run gets another id when it is read beside other inputs.
        run.readDetail = [source, id = run.id, print = run.storedFingerprint] { return source->read(id, print); };
    }
}

} // namespace benchscope
