#include "app/console.h"

#include "core/data/text.h"
#include "core/platform/descriptors.h"
#include "core/report/progress_line.h"
#include "core/report/wrap.h"

#include <QJsonDocument>
#include <QTextStream>

#include <cstdio>
#include <cstring>

namespace benchscope {
namespace {

const QStringList formatNames{"text", "json", "csv", "markdown"};

void writeError(const QString& text) {
    std::fputs(qUtf8Printable(text), stderr);
}

void clearProgressLine() {
    if (errorIsTerminal()) {
        writeError("\r\033[K");
    }
}

QString textOf(const Printout& printout, Format format) {
    if (format == Format::Json) {
        return QString::fromUtf8(QJsonDocument(printout.json).toJson());
    }
    if (format == Format::Csv) {
        return toCsv(printout.table);
    }

    const bool markdown = format == Format::Markdown;
    QStringList blocks;
    if (!printout.table.rows.empty()) {
        blocks << (markdown ? toMarkdown(printout.table) : toText(printout.table));
    }

    for (const QString& remark : printout.remarks) {
        blocks << (markdown ? escapeMarkdown(remark) + u'\n' : wrapped(remark, mailWidth));
    }
    return blocks.join(u'\n');
}

} // namespace

QCommandLineOption formatOption() {
    return {"format", Tr::tr("Print as text (the default), json, csv or markdown."), "FORMAT", "text"};
}

Result<Format> chosenFormat(const QCommandLineParser& arguments) {
    const QString name = arguments.value("format");
    if (const auto place = formatNames.indexOf(name.toLower()); place >= 0) {
        return static_cast<Format>(place);
    }
    return badInput(fill(Tr::tr("unknown format \"%1\"; choose one of: %2"), name, formatNames.join(", ")));
}

Result<void> printText(const QString& text) {
    clearProgressLine();
    const QByteArray bytes = text.toUtf8();
    const auto size = static_cast<std::size_t>(bytes.size());
    if (std::fwrite(bytes.data(), 1, size, stdout) != size || std::fflush(stdout) != 0) {
        return badInput(fill(Tr::tr("standard output cannot be written (%1)"), QString(std::strerror(errno))));
    }
    return {};
}

Result<void> print(const Printout& printout, Format format) {
    return printText(textOf(printout, format));
}

Result<void> printDocument(const Document& document, Format format) {
    constexpr int widthInPipe = 100;
    constexpr int narrowest = 30;
    const int width = std::max(outputColumns().value_or(widthInPipe), narrowest);
    return printText(format == Format::Markdown ? toMarkdown(document) : toText(document, width));
}

bool askYesOrNo(const QString& question) {
    if (!inputIsTerminal() || !errorIsTerminal()) {
        return false;
    }

    writeError(withoutControls(question) + " [y/N] ");
    const QString answer = QTextStream(stdin).readLine().trimmed().toLower();
    return answer == "y" || answer == "yes";
}

void printNotice(const QString& line) {
    clearProgressLine();
    writeError(withoutControls(line) + u'\n');
}

void printProgress(const Progress& progress) {
    static QString lastActivity;
    const QString line = withoutControls(progressLine(progress));
    if (errorIsTerminal()) {
        // With wrapping off, a long line is cut and the next can still replace it.
        writeError("\r\033[K\033[?7l" + line + "\033[?7h");
    } else if ((progress.timeLeft || progress.isLong) && progress.activity != lastActivity) {
        lastActivity = progress.activity;
        writeError(line + u'\n');
    }
}

} // namespace benchscope
