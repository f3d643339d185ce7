#include "core/import/group/profiles.h"

#include "core/data/keys.h"
#include "core/data/text.h"
#include "core/import/group/error_output.h"
#include "core/import/words/pattern.h"

namespace benchscope::reading {

namespace {

/// What `a.perf.folded` and `a.log` share.
QString nameWithoutKind(const QString& path) {
    static const QRegularExpression kind =
        anyCase(R"((?:^|[._-])(?:perf|script|folded|collapsed|stacks?|profile|prof|flame|pgbench|bench)(?=$|[._-]))");
    static const QRegularExpression leadingSign("^[._-]+");
    return stemOf(folderOf(path) + fileName(withoutCompression(path)).remove(kind).remove(leadingSign));
}

/// Finds the one result that a profile belongs to.
class Owners {
public:
    explicit Owners(Evidence& evidence) : m_profileCount(evidence.profiles.size()) {
        for (Candidate& found : evidence.runs) {
            const QString folder = folderOf(found.source.path);
            for (const ParamValue& value : std::views::values(found.run.params)) {
                m_byNamedFile[folder + withoutCompression(toText(value))].push_back(&found);
            }
            if (found.doubt.isEmpty() && found.kind != Candidate::Kind::Export) {
                m_byName[nameWithoutKind(found.source.path)].push_back(&found);
                m_byFolder[folder].push_back(&found);
                m_all.push_back(&found);
            }
        }

        for (const ProfileFile& profile : evidence.profiles) {
            ++m_profilesIn[folderOf(profile.source.path)];
        }
    }

    /// Null unless there is just one.
    [[nodiscard]] Candidate* of(const QString& path) {
        const QString folder = folderOf(path);
        std::vector<const std::vector<Candidate*>*> likeliestFirst{&m_byNamedFile[withoutCompression(path)],
                                                                   &m_byName[nameWithoutKind(path)]};
        if (m_profilesIn[folder] == 1) {
            likeliestFirst.push_back(&m_byFolder[folder]);
        }
        if (m_profileCount == 1) {
            likeliestFirst.push_back(&m_all);
        }

        for (const std::vector<Candidate*>* owners : likeliestFirst) {
            if (owners->size() == 1 && !owners->front()->run.profile) {
                return owners->front();
            }
        }
        return nullptr;
    }

private:
    std::size_t m_profileCount;
    std::map<QString, int> m_profilesIn;
    std::map<QString, std::vector<Candidate*>> m_byNamedFile;
    std::map<QString, std::vector<Candidate*>> m_byName;
    std::map<QString, std::vector<Candidate*>> m_byFolder;
    std::vector<Candidate*> m_all;
};

/// A profile that is clearly shorter than its run covers only so many of them.
std::optional<double> transactionsDuring(const Run& run, std::optional<double> profileS) {
    const auto duration = run.metrics.find(metric::durationS);
    std::optional<double> all = run.transactions;
    if (!all && run.tps && duration != run.metrics.end()) {
        all = *run.tps * duration->second;
    }

    if (run.tps && profileS > 0 && *run.tps * *profileS < 0.8 * all.value_or(HUGE_VAL)) {
        return *run.tps * *profileS;
    }
    return all > 0 ? all : std::nullopt;
}

struct Stated {
    std::optional<double> periodNs;
    std::optional<double> transactions;
};

Result<std::optional<double>> takeStated(Params& given, const QString& key) {
    const auto value = numberParam(given, key);
    const bool wasGiven = given.erase(key) > 0;
    if (wasGiven && !(value > 0)) {
        return badInput(fill(Tr::tr("%1 must be a number above 0"), key));
    }
    return value;
}

void attachProfile(Run& run, ProfileFile& file, const Stated& stated) {
    ProfileFacts facts = file.read.facts;
    const auto ownPeriod = run.metrics.extract(metric::periodNs);
    const auto periodNs = ownPeriod ? ownPeriod.mapped() : stated.periodNs;
    if (periodNs > 0 && !file.read.seconds) {
        facts.period = *periodNs / 1000;
        facts.unit = profile_unit::microseconds;
    }
    facts.transactions = stated.transactions ? stated.transactions : transactionsDuring(run, file.read.seconds);
    run.profile = facts;

    // What a table says of the profile's file is no parameter of the run.
    const QString name = withoutCompression(file.source.path);
    std::erase_if(run.params, [&](const auto& entry) {
        return entry.first == "samples" || (u'/' + name).endsWith(u'/' + withoutCompression(toText(entry.second)));
    });
    run.profiled = !run.tps && !run.latencyAvgMs && !run.timeline && run.metrics.empty();

    changeDetail(run).profile = std::move(file.read.stacks);
    run.provenance.sources << file.source.path;
}

} // namespace

Result<void> joinProfiles(Evidence& evidence, Params& given) {
    if (evidence.profiles.empty()) {
        return {};
    }

    Stated stated;
    stated.periodNs = TRY(takeStated(given, metric::periodNs));
    stated.transactions = TRY(takeStated(given, "transactions"));

    if (std::ranges::all_of(evidence.runs, [](const Candidate& found) { return !found.doubt.isEmpty(); })) {
        for (ProfileFile& file : evidence.profiles) {
            evidence.runs.push_back({.source = file.source});
            attachProfile(evidence.runs.back().run, file, stated);
        }
        return {};
    }

    Owners owners(evidence);
    for (ProfileFile& file : evidence.profiles) {
        if (Candidate* owner = owners.of(file.source.path)) {
            attachProfile(owner->run, file, stated);
        } else {
            evidence.leftOut.push_back({.cause = Tr::tr("the profile fits no one result; give it the name of its "
                                                        "result's file, or a folder with that file alone"),
                                        .file = file.source.path});
        }
    }
    return {};
}

} // namespace benchscope::reading
