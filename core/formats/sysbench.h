#pragma once

#include "core/formats/tool_output.h"

namespace benchscope {

/// Reads the database tests of sysbench, and the command lines before them, which alone name the workload.
class SysbenchReader : public ToolReader {
public:
    bool read(const QString& line, qint64 number) override;

private:
    bool readCommand(const QString& line);
    bool readInterval(const QString& line, qint64 number);
    bool readBucket(const QString& line);
    bool readFigure(const QString& line, qint64 number);
    void setFigure(const QString& label, double value);
    void setHistogram();
    /// The execution that the line belongs to.
    ToolOutput& outputAt(qint64 number);

    /// What the last command line says of the executions after it.
    ToolOutput m_commanded;
    bool m_hasBegun = false;
    bool m_isOpen = false;
    /// Of the open execution: the counts by latency in microseconds, and the summary's figures by their labels.
    std::map<std::uint64_t, std::uint64_t> m_buckets;
    std::map<QString, double> m_figures;
};

} // namespace benchscope
