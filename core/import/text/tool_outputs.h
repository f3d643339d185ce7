#pragma once

#include "core/formats/hammerdb.h"
#include "core/formats/sysbench.h"
#include "core/import/evidence/evidence.h"
#include "core/import/words/lines.h"

namespace benchscope::reading {

/// Finds the output of sysbench and HammerDB in a text, and gives each execution its caption.
class ToolOutputs {
public:
    /// Tells whether the line is a tool's.
    bool read(const Line& line, Captions& captions);
    [[nodiscard]] std::size_t count() const { return m_begun.size(); }
    [[nodiscard]] Result<Evidence> finish(const Source& source, Meter& meter) const;

private:
    struct Begun {
        const ToolReader* reader = nullptr;
        std::size_t index = 0;
        Caption caption;
        int quoteDepth = 0;
    };

    SysbenchReader m_sysbench;
    HammerDbReader m_hammerDb;
    std::vector<Begun> m_begun;
};

} // namespace benchscope::reading
