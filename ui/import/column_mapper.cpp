#include "ui/import/column_mapper.h"

#include "core/data/metrics.h"
#include "core/data/text.h"

#include <QComboBox>
#include <QGridLayout>
#include <QLabel>

namespace benchscope {

ColumnMapper::ColumnMapper(QWidget* parent) : QWidget(parent), m_grid(new QGridLayout(this)) {
    m_grid->setContentsMargins({});
    m_grid->setColumnStretch(2, 1);
}

void ColumnMapper::addHeadings(const QStringList& headings) {
    constexpr std::size_t mostHeadings = 30;
    for (const QString& heading : headings) {
        if (m_choices.contains(heading) || m_choices.size() == mostHeadings) {
            continue;
        }

        auto* choice = new QComboBox;
        m_choices[heading] = choice;
        choice->setAccessibleName(fill(Tr::tr("Meaning of the column %1"), heading));
        choice->addItem(Tr::tr("keep under its own name"));
        for (const QString metric : {"tps", "latency_avg_ms", "latency_stddev_ms", "p50_ms", "p95_ms", "p99_ms",
                                     "select_latency", "update_latency", "insert_latency", "transactions", "failed"}) {
            choice->addItem(metricTitle(metric), metric);
        }
        for (const QString& key : {param::variant, param::clients, param::threads, param::partitions, param::scale,
                                   param::tablespaces, param::queryMode}) {
            choice->addItem(key, key);
        }
        choice->addItem(Tr::tr("number of the repeat"), "repeat");

        auto* label =
            new QLabel(fontMetrics().elidedText(heading, Qt::ElideRight, 20 * fontMetrics().averageCharWidth()));
        label->setTextFormat(Qt::PlainText);
        const int row = static_cast<int>(m_choices.size());
        m_grid->addWidget(label, row, 0);
        m_grid->addWidget(choice, row, 1);
        connect(choice, &QComboBox::currentIndexChanged, this, &ColumnMapper::mappingChanged);
    }
}

std::map<QString, QString> ColumnMapper::mapping() const {
    std::map<QString, QString> mapping;
    for (const auto& [heading, choice] : m_choices) {
        if (choice->currentIndex() > 0) {
            mapping[heading] = choice->currentData().toString();
        }
    }
    return mapping;
}

} // namespace benchscope
