#pragma once

#include "core/bench/experiment/experiment.h"

namespace benchscope::bench {

/// Where a value stands, from the line of its entry on. Lines and columns count from 1, in code points.
struct Extent {
    qint64 firstColumn = 1;
    qint64 lastLine = 1;
    qint64 endColumn = 1;
};

/// One `key = value` or `key = [values]`, from a file or from `--set`.
struct Entry {
    /// With the names of its tables in front: "settings.work_mem".
    QString key;
    QStringList values;
    Place place;
    Extent extent;

    /// Where its text begins: one in triple quotes may begin on the line after its key.
    [[nodiscard]] Place textPlace() const {
        const qint64 firstLine = extent.lastLine - values.value(0).count(u'\n');
        return {place.file, place.line ? std::optional(std::max(*place.line, firstLine)) : std::nullopt};
    }
};

struct Section {
    std::vector<Entry> entries;
    Place place;
};

/// The entries of an experiment file in the order of its lines, not yet checked.
struct Document {
    Section main;
    Section quick;
    std::vector<Section> scripts;
    std::vector<Section> queries;
    std::vector<Section> also;
};

/// It reads on past a mistake where it can tell what was meant. Nothing if it cannot.
[[nodiscard]] std::optional<Document> readDocument(const ExperimentSource& source, Mistakes& mistakes);

/// The same, or else all its mistakes.
[[nodiscard]] Result<Document> readDocument(const ExperimentSource& source);

/// The whole of a UTF-8 file that an experiment consists of.
[[nodiscard]] Result<QString> readTextFile(const QString& path);

} // namespace benchscope::bench
