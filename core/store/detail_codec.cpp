#include "core/store/detail_codec.h"

#include <QCborArray>
#include <QCborStreamReader>
#include <QCborStreamWriter>
#include <QCborValue>
#include <QIODevice>
#include <QtEndian>

#include <zlib.h>

#include <array>
#include <cmath>

// A day of monitoring has millions of values, so they are streamed and never held as a CBOR document.
namespace benchscope {
namespace {

/// Packs what is written to it as `qCompress` would, without holding it whole.
class PackingDevice final : public QIODevice {
public:
    PackingDevice() {
        deflateInit(&m_stream, Z_BEST_SPEED);
        open(WriteOnly | Unbuffered);
    }
    ~PackingDevice() override { deflateEnd(&m_stream); }

    [[nodiscard]] QByteArray finish() {
        pack(Z_FINISH);
        qToBigEndian(static_cast<quint32>(m_stream.total_in), m_packed.data());
        return std::move(m_packed);
    }

protected:
    qint64 readData(char* /*data*/, qint64 /*size*/) override { return -1; }
    qint64 writeData(const char* data, qint64 size) override {
        m_pending.append(data, static_cast<std::size_t>(size));
        if (m_pending.size() >= blockBytes) {
            pack(Z_NO_FLUSH);
        }
        return size;
    }

private:
    static constexpr std::size_t blockBytes = 32 << 10;

    void pack(int flush) {
        m_stream.next_in = reinterpret_cast<Bytef*>(m_pending.data());
        m_stream.avail_in = static_cast<uInt>(m_pending.size());

        std::array<char, blockBytes> block{};
        do {
            m_stream.next_out = reinterpret_cast<Bytef*>(block.data());
            m_stream.avail_out = blockBytes;
            deflate(&m_stream, flush);
            m_packed.append(block.data(), static_cast<qsizetype>(blockBytes - m_stream.avail_out));
        } while (m_stream.avail_out == 0);
        m_pending.clear();
    }

    z_stream m_stream{};
    std::string m_pending;
    /// It begins with the unpacked length.
    QByteArray m_packed = QByteArray(sizeof(quint32), '\0');
};

void writeItem(QCborStreamWriter& writer, const LatencyHistogram& histogram) {
    writer.append(histogram.toBytes());
}

void writeItem(QCborStreamWriter& writer, const std::optional<double>& value) {
    constexpr double largestExact = 0x1p53;
    if (!value || !std::isfinite(*value)) {
        writer.append(nullptr);
    } else if (std::abs(*value) < largestExact && *value == std::floor(*value)) {
        writer.append(static_cast<qint64>(*value));
    } else {
        writer.append(*value);
    }
}

/// Millions of them are kept as one string of bytes.
template <typename Number>
void writeNumbers(QCborStreamWriter& writer, const std::vector<Number>& numbers) {
    QByteArray bytes(static_cast<qsizetype>(numbers.size() * sizeof(Number)), Qt::Uninitialized);
    qToLittleEndian<Number>(numbers.data(), std::ssize(numbers), bytes.data());
    writer.append(bytes);
}

void writeItem(QCborStreamWriter& writer, const Profile& profile) {
    writer.startArray(4);
    QCborValue(QCborArray::fromStringList(profile.functions)).toCbor(writer);
    writeNumbers(writer, profile.frames);
    writeNumbers(writer, profile.ends);
    writeNumbers(writer, profile.samples);
    writer.endArray();
}

template <typename T>
void writeItem(QCborStreamWriter& writer, const std::vector<T>& items) {
    writer.startArray(items.size());
    for (const T& item : items) {
        writeItem(writer, item);
    }
    writer.endArray();
}

void writeItem(QCborStreamWriter& writer, const std::map<QString, Track>& tracks) {
    writer.startMap(tracks.size());
    for (const auto& [name, track] : tracks) {
        writer.append(name);
        writeItem(writer, track);
    }
    writer.endMap();
}

bool readItem(QCborStreamReader& reader, QString& text) {
    const QCborValue value = QCborValue::fromCbor(reader);
    text = value.toString();
    return value.isString();
}

bool readItem(QCborStreamReader& reader, LatencyHistogram& histogram) {
    const auto read = LatencyHistogram::fromBytes(QCborValue::fromCbor(reader).toByteArray());
    histogram = read.value_or(histogram);
    return read.has_value();
}

bool readItem(QCborStreamReader& reader, std::optional<double>& value) {
    if (reader.isInteger()) {
        value = static_cast<double>(reader.toInteger());
    } else if (reader.isDouble()) {
        value = reader.toDouble();
    }
    return reader.next();
}

template <typename Number>
std::vector<Number> numbersIn(const QCborValue& value) {
    const QByteArray bytes = value.toByteArray();
    std::vector<Number> numbers(static_cast<std::size_t>(bytes.size()) / sizeof(Number));
    qFromLittleEndian<Number>(bytes.data(), std::ssize(numbers), numbers.data());
    return numbers;
}

bool readItem(QCborStreamReader& reader, Profile& profile) {
    const QCborArray parts = QCborValue::fromCbor(reader).toArray();
    for (const QCborValue& function : parts.at(0).toArray()) {
        profile.functions << function.toString();
    }
    profile.frames = numbersIn<FunctionId>(parts.at(1));
    profile.ends = numbersIn<quint32>(parts.at(2));
    profile.samples = numbersIn<double>(parts.at(3));
    return profile.isSound();
}

/// Calls `readNext` for each item of a list, or for each entry of a map.
bool readContainer(QCborStreamReader& reader, const auto& readNext) {
    if (!reader.isContainer() || !reader.enterContainer()) {
        return false;
    }
    while (reader.hasNext()) {
        if (reader.lastError() != QCborError::NoError || !readNext()) {
            return false;
        }
    }
    return reader.lastError() == QCborError::NoError && reader.leaveContainer();
}

template <typename T>
bool readItem(QCborStreamReader& reader, std::vector<T>& items) {
    const bool isSound = readContainer(reader, [&] { return readItem(reader, items.emplace_back()); });
    items.shrink_to_fit();
    return isSound;
}

bool readItem(QCborStreamReader& reader, std::map<QString, Track>& tracks) {
    return readContainer(reader, [&] {
        QString name;
        return readItem(reader, name) && readItem(reader, tracks[name]);
    });
}

bool readEntry(QCborStreamReader& reader, RunDetail& detail) {
    QString key;
    if (!readItem(reader, key)) {
        return false;
    }

    if (key == "latency") {
        return readItem(reader, detail.latency);
    }
    if (key == "script_latency") {
        return readItem(reader, detail.scriptLatency);
    }
    if (key == "profile") {
        return readItem(reader, detail.profile);
    }
    if (key == "waits" || key == "resources") {
        return readItem(reader, key == "waits" ? detail.waits : detail.lanes);
    }
    return key == "output" ? readItem(reader, detail.output) : reader.next();
}

} // namespace

QByteArray encodeDetail(const RunDetail& detail) {
    PackingDevice packed;
    QCborStreamWriter writer(&packed);
    const auto writeEntry = [&](const char* key, const auto& value) {
        writer.append(QLatin1String(key));
        writeItem(writer, value);
    };

    writer.startMap();
    writeEntry("latency", detail.latency);
    writeEntry("script_latency", detail.scriptLatency);
    writeEntry("waits", detail.waits);
    writeEntry("resources", detail.lanes);
    if (detail.profile.size() > 0) {
        writeEntry("profile", detail.profile);
    }
    writer.append(QLatin1String("output"));
    writer.append(detail.output);
    writer.endMap();
    return packed.finish();
}

std::optional<RunDetail> decodeDetail(const QByteArray& bytes) {
    QCborStreamReader reader(qUncompress(bytes));
    RunDetail detail;
    if (!reader.isMap() || !readContainer(reader, [&] { return readEntry(reader, detail); })) {
        return std::nullopt;
    }
    return detail;
}

} // namespace benchscope
