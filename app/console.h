#pragma once

#include "core/data/result.h"
#include "core/data/task.h"
#include "core/report/document.h"

#include <QCommandLineParser>
#include <QJsonObject>

namespace benchscope {

enum class Format { Text, Json, Csv, Markdown };

/// `--format`. `main` checks its value before a command runs.
[[nodiscard]] QCommandLineOption formatOption();
[[nodiscard]] Result<Format> chosenFormat(const QCommandLineParser& arguments);

/// A result in every format. `remarks` are plain sentences that follow the table in text and Markdown.
struct Printout {
    QJsonObject json;
    Table table;
    QStringList remarks;
};

/// To standard output; fails if that cannot be written.
[[nodiscard]] Result<void> print(const Printout& printout, Format format);
[[nodiscard]] Result<void> printText(const QString& text);
/// As Markdown, or else as text within the terminal's width.
[[nodiscard]] Result<void> printDocument(const Document& document, Format format);

/// Asks on a terminal. Where there is none, the answer is no.
[[nodiscard]] bool askYesOrNo(const QString& question);

/// One line to standard error.
void printNotice(const QString& line);
/// To standard error: on a terminal, one line that is rewritten; elsewhere, a line for each activity with a time left.
void printProgress(const Progress& progress);

} // namespace benchscope
