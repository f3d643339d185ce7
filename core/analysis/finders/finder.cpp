#include "core/analysis/finders/finder.h"

#include "core/data/text.h"

namespace benchscope {

QString aboutSeries(const Series& series, const QString& sentence) {
    return series.label.isEmpty() ? sentence : fill(Tr::tr("%1: %2"), series.label, sentence);
}

} // namespace benchscope
