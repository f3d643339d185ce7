#include "core/import/text/tool_outputs.h"

#include "core/data/text.h"
#include "core/import/words/progress.h"

namespace benchscope::reading {

bool ToolOutputs::read(const Line& line, Captions& captions) {
    for (ToolReader* reader : std::initializer_list<ToolReader*>{&m_sysbench, &m_hammerDb}) {
        const std::size_t known = reader->outputs().size();
        if (!reader->read(line.text, line.number)) {
            continue;
        }

        if (reader->outputs().size() > known) {
            m_begun.push_back({reader, known, captions.takeForResult(), line.quoteDepth});
        }
        return true;
    }
    return false;
}

Result<Evidence> ToolOutputs::finish(const Source& source, Meter& meter) const {
    Evidence evidence;
    for (const Begun& begun : m_begun) {
        const ToolOutput& output = begun.reader->outputs()[begun.index];
        Candidate candidate{.kind = output.isSupplement ? Candidate::Kind::Supplement : Candidate::Kind::ToolResult,
                            .run = output.run,
                            .source = source,
                            .line = output.line,
                            .quoteDepth = begun.quoteDepth,
                            .caption = begun.caption,
                            .options = output.labels};
        // HammerDB's logs have nothing in common but their folder.
        if (begun.reader == &m_hammerDb) {
            candidate.execution = folderOf(source.path) + u'/';
        }

        Run& run = candidate.run;
        if (!output.fault.isEmpty() || (!run.tps && output.rates.empty() && run.statements.empty())) {
            const QString cause = Tr::tr("this output of sysbench or HammerDB gives no rate of transactions");
            evidence.leftOut.push_back(candidate.leftOut(output.fault.isEmpty() ? cause : output.fault));
            continue;
        }

        if (!output.rates.empty()) {
            run.timeline = TRY(timelineOf(output.rates, {output.intervalS}));
            TRY(meter.countTimeline(static_cast<double>(run.timeline->tps.size()), std::ssize(output.rates)));
        }
        evidence.runs.push_back(std::move(candidate));
    }
    return evidence;
}

} // namespace benchscope::reading
