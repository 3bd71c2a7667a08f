#include "service/security/grants.h"

#include "base/result.h"
#include "base/text.h"

namespace dd {

QStringList Grants::words() const
{
    QStringList sentences;
    if (!pushTo.isEmpty())
        sentences << Msg::tr("It may read and push to %1.").arg(pushTo.join(", "));
    if (!readFrom.isEmpty())
        sentences << Msg::tr("It may read %1.").arg(readFrom.join(", "));
    sentences << Msg::tr("It can use a model's key, and send what it has to %1.").arg(modelHost);
    sentences << (isConfined
                      ? Msg::tr("It reaches no other host, and is given stand-ins for the Git token and the "
                                "model's key.")
                      : Msg::tr(
                            "It reaches the whole network, and holds the real Git token and model's key."));
    return sentences;
}

JsonWriter Grants::fields() const
{
    const auto texts = [](const QStringList &list) {
        std::vector<std::string> all;
        std::ranges::transform(list, std::back_inserter(all), std::mem_fn(&QString::toStdString));
        return all;
    };
    return JsonWriter()
        .texts("push", texts(pushTo))
        .texts("read", texts(readFrom))
        .text("model", modelHost.toStdString())
        .flag("confined", isConfined);
}

Grants Grants::read(const FlatJson &body)
{
    Grants grants{.modelHost = qs(body.text("model")), .isConfined = body.flag("confined")};
    std::ranges::transform(body.texts("push"), std::back_inserter(grants.pushTo), qs);
    std::ranges::transform(body.texts("read"), std::back_inserter(grants.readFrom), qs);
    return grants;
}

} // namespace dd
