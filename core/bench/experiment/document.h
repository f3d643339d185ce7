#pragma once

#include "core/bench/experiment/experiment.h"

namespace benchscope::bench {

/// One `key = value` or `key = [values]`, from a file or from `--set`.
struct Entry {
    /// With the names of its tables in front: "settings.work_mem".
    QString key;
    QStringList values;
    Place place;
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
    std::vector<Section> also;
};

[[nodiscard]] Result<Document> readDocument(const ExperimentSource& source);

/// The whole of a UTF-8 file that an experiment consists of.
[[nodiscard]] Result<QString> readTextFile(const QString& path);

} // namespace benchscope::bench
