#pragma once

#include "tests/core/import/imported.h"

#include <archive.h>
#include <archive_entry.h>

namespace benchscope::test {

/// `format` is "raw", "pax" or "zip"; `filter` is empty, "gzip", "zstd", "xz" or "bzip2".
inline QByteArray packed(const Files& files, const QByteArray& format, const QByteArray& filter = {}) {
    QByteArray bytes;
    archive* writer = archive_write_new();
    archive_write_set_format_by_name(writer, format.constData());
    if (!filter.isEmpty()) {
        archive_write_add_filter_by_name(writer, filter.constData());
        archive_write_set_filter_option(writer, nullptr, "compression-level", "1");
    }
    archive_write_set_bytes_in_last_block(writer, 1);
    const auto append = [](archive*, void* into, const void* data, size_t size) -> la_ssize_t {
        static_cast<QByteArray*>(into)->append(static_cast<const char*>(data), static_cast<qsizetype>(size));
        return static_cast<la_ssize_t>(size);
    };
    archive_write_open(writer, &bytes, nullptr, append, nullptr);
    for (const auto& [name, content] : files) {
        archive_entry* entry = archive_entry_new();
        archive_entry_set_pathname(entry, name.toUtf8().constData());
        archive_entry_set_filetype(entry, AE_IFREG);
        archive_entry_set_size(entry, content.size());
        archive_write_header(writer, entry);
        archive_write_data(writer, content.constData(), static_cast<size_t>(content.size()));
        archive_entry_free(entry);
    }
    archive_write_free(writer);
    return bytes;
}

inline QByteArray compressed(const QByteArray& content, const QByteArray& filter) {
    return packed({{"content", content}}, "raw", filter);
}

} // namespace benchscope::test
