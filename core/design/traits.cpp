#include "core/design/traits.h"

#include "core/data/disk_description.h"
#include "core/data/keys.h"
#include "core/data/sql_script.h"
#include "core/formats/pgbench_command.h"

namespace benchscope {
namespace {

void note(Traits& traits, const QString& key, const QString& value) {
    if (!value.isEmpty()) {
        traits[key] = value;
    }
}

void noteOwnWorkload(Traits& traits, const Run& run) {
    const Provenance& provenance = run.provenance;
    if (const auto command = readPgbenchCommand(provenance.command)) {
        note(traits, param::script, command->scripts.join(" + "));
    }

    QStringList texts;
    for (const Script& script : provenance.scripts) {
        texts << scriptAsWritten(script.text);
    }
    note(traits, trait::scriptText, texts.join(QChar::Null));

    // A command ends with its database, which has another name each time.
    QStringList data{provenance.setupSql};
    for (const QStringList& command : provenance.setupCommands) {
        data << command.mid(0, command.size() - 1);
    }
    note(traits, trait::setup, provenance.setupId);
    note(traits, trait::data, data.join(QChar::Null));

    // Releases that recorded no placement had only this one.
    traits[fact::placement] = "free";
}

void noteImportedWorkload(Traits& traits, const Run& run) {
    const Provenance& provenance = run.provenance;
    const QString builtin = "<builtin: ";
    const QString type = factOf(run, fact::transactionType);
    if (type.startsWith(builtin)) {
        note(traits, param::script, type.mid(builtin.size()).chopped(type.endsWith(u'>') ? 1 : 0));
    } else if (!type.isEmpty()) {
        QStringList statements;
        std::ranges::transform(run.statements, std::back_inserter(statements), &Statement::sql);
        note(traits, param::script, type);
        note(traits, trait::scriptText, statements.join(QChar::Null));
    }

    if (!provenance.command.isEmpty()) {
        const auto command = readPgbenchCommand(provenance.command);
        const QStringList options = command ? command->otherSetup() : QStringList();
        traits[trait::options] = (provenance.environment + options).join(", ");
    }
    for (const QStringList& words : provenance.setupCommands) {
        traits[trait::data] += words.join(u' ');
    }
}

Traits ownTraits(const Run& run) {
    Traits traits = run.provenance.settings;
    if (wasMadeHere(run)) {
        noteOwnWorkload(traits, run);
    } else {
        noteImportedWorkload(traits, run);
    }

    // What follows the number names the packager.
    note(traits, fact::serverVersion, factOf(run, fact::serverVersion).section(u' ', 0, 0));
    for (const QString& name : {fact::build, fact::cflags, fact::compiler, fact::database, fact::placement, fact::cpu,
                                fact::cores, fact::kernel, fact::loadHosts, fact::tablespaceDevices, fact::storage}) {
        note(traits, name, factOf(run, name));
    }
    for (const DiskFigure& figure : diskFigures()) {
        note(traits, figure.key, factOf(run, figure.key));
    }
    note(traits, trait::author, run.provenance.credit);
    note(traits, trait::runName, run.name);

    // With no parameters at all, nothing says that two files are repeats.
    if (std::ssize(run.params) == run.derivedKeys.size()) {
        note(traits, trait::file, run.provenance.sources.value(0));
    }
    return traits;
}

/// Runs that came about together: one build's runs in one sitting, or those of one file.
QString batchOf(const Run& run) {
    if (wasMadeHere(run)) {
        return run.pair.section(u'/', 0, -2) + QChar::Null + textParam(run.params, param::variant).value_or("");
    }
    return run.provenance.sources.value(0);
}

} // namespace

std::vector<Traits> traitsOf(std::span<const Run* const> runs) {
    std::vector<Traits> all;
    std::map<QString, std::size_t> lastOfBatch;
    for (const Run* run : runs) {
        Traits traits = ownTraits(*run);

        // A text shows a command once for all the results after it.
        std::size_t& last = lastOfBatch.try_emplace(batchOf(*run), all.size()).first->second;
        for (const QString& key : {trait::options, trait::data}) {
            if (!wasMadeHere(*run) && last < all.size() && all[last].contains(key)) {
                traits.try_emplace(key, all[last].at(key));
            }
        }
        if (!run->failure) {
            last = all.size();
        }
        all.push_back(std::move(traits));
    }

    // A run may fail before all is known of it.
    for (std::size_t index = 0; index < runs.size(); ++index) {
        if (runs[index]->failure) {
            Traits ofBatch = all[lastOfBatch.at(batchOf(*runs[index]))];
            ofBatch.erase(trait::runName);
            all[index].merge(ofBatch);
        }
    }

    for (Traits& traits : all) {
        std::erase_if(traits,
                      [](const auto& entry) { return entry.first == trait::options && entry.second.isEmpty(); });
    }
    return all;
}

} // namespace benchscope
