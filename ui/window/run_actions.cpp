#include "ui/window/run_actions.h"

#include "core/data/text.h"
#include "ui/controls.h"

#include <QInputDialog>

namespace benchscope {
namespace {

/// Asks for a text, and has `change` apply it to each selected run.
void editWithText(StudyDocument& study, QWidget* parent, const QString& action, const QString& question,
                  const std::function<QString(const Run&)>& present,
                  const std::function<Result<void>(Run&, const QString&)>& change) {
    const std::vector<qint64> ids = study.snapshot().selected;
    Run shown = *study.snapshot().find(ids.front());

    auto* dialog = new QInputDialog(parent);
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setWindowTitle("Benchscope");
    dialog->setLabelText(question);
    dialog->setTextValue(present(shown));
    dialog->resize(460, dialog->sizeHint().height());
    QObject::connect(dialog, &QInputDialog::textValueSelected, &study, [=, &study](const QString& text) mutable {
        if (const auto tried = change(shown, text.trimmed()); !tried) {
            showProblem(parent, tried.error().sentence());
            return;
        }
        study.relabel(ids, [=](Run& run) { std::ignore = change(run, text.trimmed()); }, action);
    });
    dialog->open();
}

template <QString Run::* field>
Result<void> setText(Run& run, const QString& text) {
    run.*field = text;
    return {};
}

Result<void> setParameter(Run& run, const QString& assignment) {
    // The field opens with `variant=` selected, so whoever types just a name has typed over that.
    const bool isName = !assignment.isEmpty() && !assignment.contains(u'=');
    const ParamChanges changes = TRY(ParamChanges::parse({isName ? param::variant + u'=' + assignment : assignment}));
    changes.applyTo(run.params);
    return {};
}

void toggleExclusion(StudyDocument& study) {
    const Snapshot& snapshot = study.snapshot();
    const bool exclude =
        !std::ranges::all_of(snapshot.selected, [&](qint64 id) { return snapshot.find(id)->excluded; });
    study.relabel(
        snapshot.selected, [exclude](Run& run) { run.excluded = exclude; },
        exclude ? Tr::tr("exclude") : Tr::tr("include"));
}

} // namespace

QList<QAction*> makeRunActions(StudyDocument& study, QWidget* parent) {
    QList<QAction*> actions;
    const auto add = [&](const QString& name, const QString& text, const QKeySequence& keys, auto act) {
        auto* action = named(new QAction(text, parent), name);
        action->setShortcut(keys);
        action->setEnabled(false);
        QObject::connect(action, &QAction::triggered, &study, act);
        QObject::connect(&study, &StudyDocument::selectionChanged, action,
                         [action, &study] { action->setEnabled(!study.snapshot().selected.empty()); });
        actions << action;
    };

    add("rename", Tr::tr("Re&name…"), Qt::Key_F2, [&study, parent] {
        editWithText(study, parent, Tr::tr("rename"), Tr::tr("Name (empty to follow the parameters):"), displayName,
                     setText<&Run::name>);
    });

    add("annotate", Tr::tr("&Annotate…"), Qt::Key_F3, [&study, parent] {
        editWithText(study, parent, Tr::tr("annotate"), Tr::tr("Note:"), &Run::note, setText<&Run::note>);
    });

    add("setParameter", Tr::tr("&Set a parameter…"), Qt::Key_F4, [&study, parent] {
        editWithText(
            study, parent, Tr::tr("set a parameter"),
            Tr::tr("A name for the variant, KEY=VALUE, or KEY= to remove it:"),
            [](const Run& run) { return "variant=" + textParam(run.params, param::variant).value_or(""); },
            setParameter);
    });

    add("exclude", Tr::tr("E&xclude or include"), Qt::CTRL | Qt::Key_D, [&study] { toggleExclusion(study); });
    add("delete", Tr::tr("&Delete"), QKeySequence::Delete, [&study] { study.remove(study.snapshot().selected); });
    return actions;
}

} // namespace benchscope
