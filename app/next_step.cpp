#include "app/next_step.h"

#include "core/analysis/point_profile.h"
#include "core/answers/answer.h"
#include "core/data/secrets.h"
#include "core/data/shell_words.h"
#include "core/data/text.h"
#include "core/report/wrap.h"

namespace benchscope {
namespace {

/// The assignments that would settle the first answer; empty if it needs no more repeats, or too many.
QStringList repeatsWanted(const Runs& runs) {
    const std::vector<Answer> answers = answersOf(runs);
    if (answers.empty()) {
        return {};
    }

    for (const Caveat& caveat : answers.front().caveats) {
        if (std::holds_alternative<NotRepeated>(caveat.figures)) {
            return {"repeats=3"};
        }
        if (const auto* noisy = std::get_if<TooNoisy>(&caveat.figures); noisy && noisy->repeatsToDecide()) {
            return noisy->assignments();
        }
    }
    return {};
}

/// The same experiment again, without the repeats that were set.
QStringList sameRun(const QCommandLineParser& arguments) {
    QStringList words = QStringList{"benchscope", "run"} + arguments.positionalArguments();
    for (const QString flag : {"quick", "profile", "in-place"}) {
        if (arguments.isSet(flag)) {
            words << "--" + flag;
        }
    }
    for (const QString option : {"bindir", "source", "rev", "patch", "dsn", "label", "set"}) {
        for (const QString& value : arguments.values(option)) {
            const QString key = value.section(u'=', 0, 0).trimmed();
            if (option == "set" && (key == "repeats" || key == "max_repeats")) {
                continue;
            }
            // A terminal's text ends up in mails and logs.
            words << "--" + option << (option == "dsn" ? QString("DSN") : withoutSecrets(value));
        }
    }
    return words;
}

} // namespace

QString nextStep(const Runs& runs, const QCommandLineParser& arguments, const QString& study) {
    QStringList more;
    for (const QString& assignment : repeatsWanted(runs)) {
        more << "--set" << assignment;
    }

    QString purpose = Tr::tr("Next, to write the mail (or a chart, with .png):");
    QStringList command{"benchscope", "export", study, "-o", "mail.txt"};
    if (arguments.isSet("patch")) {
        purpose = Tr::tr("Next, for a chart to attach:");
        command.back() = "chart.png";
    }

    if (std::ranges::none_of(runs, isUsable)) {
        purpose = Tr::tr("Next, to try a cure in seconds:");
        command = sameRun(arguments) << "--check";
    } else if (study.isEmpty()) {
        purpose = Tr::tr("Next, to keep the runs for charts and mails:");
        command = sameRun(arguments) + more + QStringList{"--into", "results.benchscope"};
    } else if (!more.isEmpty()) {
        purpose = Tr::tr("Next, to add the repeats that a verdict needs:");
        command = sameRun(arguments) + more + QStringList{"--into", study, "--resume"};
    }

    const auto step = [](const QString& what, const QStringList& words) {
        return what + "\n  " + withoutControls(shellLine(words)) + u'\n';
    };
    if (!study.isEmpty() && hasProfile(refsOf(runs))) {
        return step(purpose, command) + step(Tr::tr("To see where the time goes:"), {"benchscope", "why", study});
    }
    return step(purpose, command);
}

} // namespace benchscope
