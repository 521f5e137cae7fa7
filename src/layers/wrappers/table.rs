//! The known wrappers. A new one is a row with its example.

use Target::*;

pub(super) struct Wrapper {
    pub name: &'static str,
    pub hosts: &'static [&'static str],
    pub paths: &'static [&'static str],
    pub target: Target,
    /// A wrapped link and its destination, which is empty when it can't be known.
    #[cfg(test)]
    pub example: (&'static str, &'static str),
}

/// Where a wrapper keeps its destination.
#[derive(Clone, Copy)]
pub(super) enum Target {
    /// The first of these parameters that is not empty.
    Param(&'static [&'static str]),
    /// A parameter in base64, after a prefix.
    Base64Param(&'static str, &'static str),
    /// A path segment, counted from zero.
    Segment(usize),
    /// The path after its first segment, where `s/` means https.
    Amp,
    CheckPoint,
    ProofpointV1,
    ProofpointV2,
    ProofpointV3,
    Translate,
    /// Only the service's server knows.
    Opaque,
}

macro_rules! wrappers {
    ($($name:literal, $hosts:expr, $paths:expr, $target:expr, $wrapped:literal => $to:literal;)*) => {
        pub(super) const WRAPPERS: &[Wrapper] = &[$(Wrapper {
            name: $name,
            hosts: &$hosts,
            paths: &$paths,
            target: $target,
            #[cfg(test)]
            example: ($wrapped, $to),
        }),*];
    };
}

wrappers! {
    "Microsoft Safe Links", ["*.safelinks.protection.outlook.com", "*.safelinks.protection.office365.us"], ["/", "/ap/*/"], Param(&["url"]),
        "https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1&data=05" => "https://example.com/a?b=1";
    "Microsoft Teams", ["statics.teams.cdn.office.net", "teams.public.onecdn.static.microsoft"], ["/evergreen-assets/safelinks/*/atp-safelinks.html"], Param(&["url"]),
        "https://statics.teams.cdn.office.net/evergreen-assets/safelinks/1/atp-safelinks.html?url=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Proofpoint", ["urldefense.proofpoint.com"], ["/v1/url"], ProofpointV1,
        "https://urldefense.proofpoint.com/v1/url?u=https://example.com/a?b=1&c=2&k=AAAA" => "https://example.com/a?b=1&c=2";
    "Proofpoint", ["urldefense.proofpoint.com", "urldefense.com", "urldefense.us"], ["/v2/url"], ProofpointV2,
        "https://urldefense.com/v2/url?u=https-3A__example.com_a-3Fb-3D1&d=AAAA" => "https://example.com/a?b=1";
    "Proofpoint", ["urldefense.proofpoint.com", "urldefense.com", "urldefense.us"], ["/v3/__…"], ProofpointV3,
        "https://urldefense.us/v3/__https://example.com/a?b=1*c__;Kw!!AAAA$" => "https://example.com/a?b=1+c";
    "Barracuda", ["linkprotect.cudasvc.com"], ["/url"], Param(&["a"]),
        "https://linkprotect.cudasvc.com/url?a=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1&c=E" => "https://example.com/a?b=1";
    "Cisco", ["secure-web.cisco.com"], ["/…"], Segment(1),
        "https://secure-web.cisco.com/1AAAA/https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Trend Micro", ["*.trendmicro.com"], ["/wis/clicktime/v1/query"], Param(&["url"]),
        "https://smex-ctp.trendmicro.com/wis/clicktime/v1/query?url=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Sophos", ["*.protection.sophos.com"], ["/"], Base64Param("u", ""),
        "https://eu-west-1.protection.sophos.com/?d=example.com&u=aHR0cHM6Ly9leGFtcGxlLmNvbS9hP2I9MQ==" => "https://example.com/a?b=1";
    "Check Point", ["protect.checkpoint.com"], ["/v2/___…"], CheckPoint,
        "https://protect.checkpoint.com/v2/___https://example.com/a?b=1___.AAAA" => "https://example.com/a?b=1";
    "Amazon SES", ["*.awstrack.me"], ["/L0/…"], Segment(1),
        "https://a.r.us-east-1.awstrack.me/L0/https%3A%2F%2Fexample.com%2Fa%3Fb%3D1/1/0" => "https://example.com/a?b=1";
    "Google", ["google.*"], ["/url"], Param(&["q", "url"]),
        "https://www.google.pt/url?q=&url=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Google Images", ["google.*"], ["/imgres"], Param(&["imgurl"]),
        "https://www.google.com.br/imgres?imgurl=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Google AMP", ["google.*"], ["/amp/…"], Amp,
        "https://www.google.com/amp/example.com/a" => "http://example.com/a";
    "AMP cache", ["*.cdn.ampproject.org"], ["/c/…", "/i/…", "/r/…", "/v/…"], Amp,
        "https://example-com.cdn.ampproject.org/c/s/example.com/a?b=1" => "https://example.com/a?b=1";
    "Google Translate", ["*.translate.goog"], ["/…"], Translate,
        "https://my--shop-example-com.translate.goog/a?b=1&_x_tr_sl=en" => "https://my-shop.example.com/a?b=1";
    "Bing", ["bing.com"], ["/ck/a"], Base64Param("u", "a1"),
        "https://www.bing.com/ck/a?!&&p=0&u=a1aHR0cHM6Ly9leGFtcGxlLmNvbS9hP2I9MQ&ntb=1" => "https://example.com/a?b=1";
    "DuckDuckGo", ["duckduckgo.com"], ["/l/"], Param(&["uddg"]),
        "https://duckduckgo.com/l/?uddg=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Meta", ["l.facebook.com", "lm.facebook.com", "l.messenger.com"], ["/l.php"], Param(&["u"]),
        "https://l.facebook.com/l.php?u=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1&h=AT0" => "https://example.com/a?b=1";
    "Instagram", ["l.instagram.com"], ["/"], Param(&["u"]),
        "https://l.instagram.com/?u=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "YouTube", ["youtube.com", "m.youtube.com"], ["/redirect"], Param(&["q"]),
        "https://www.youtube.com/redirect?q=example.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Slack", ["slack-redir.net"], ["/link"], Param(&["url"]),
        "https://slack-redir.net/link?url=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Reddit", ["out.reddit.com"], ["/…"], Param(&["url"]),
        "https://out.reddit.com/t3_a?url=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "LinkedIn", ["linkedin.com"], ["/redir/redirect", "/safety/go"], Param(&["url"]),
        "https://www.linkedin.com/safety/go?url=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Steam", ["steamcommunity.com"], ["/linkfilter/"], Param(&["u", "url"]),
        "https://steamcommunity.com/linkfilter/?u=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "VK", ["vk.com", "m.vk.com"], ["/away.php"], Param(&["to"]),
        "https://vk.com/away.php?to=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Tumblr", ["t.umblr.com"], ["/redirect"], Param(&["z"]),
        "https://t.umblr.com/redirect?z=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "TikTok", ["tiktok.com"], ["/link/v2"], Param(&["target"]),
        "https://www.tiktok.com/link/v2?target=https%3A%2F%2Fexample.com%2Fa%3Fb%3D1" => "https://example.com/a?b=1";
    "Mimecast", ["protect-*.mimecast.com", "*.mimecastprotect.com"], ["/s/…"], Opaque,
        "https://url.uk.m.mimecastprotect.com/s/AAAA?domain=example.com" => "";
    "Google", ["google.*"], ["/goto"], Opaque,
        "https://www.google.com/goto?url=CAES" => "";
    "Google News", ["news.google.com"], ["/articles/…", "/rss/articles/…", "/read/…"], Opaque,
        "https://news.google.com/rss/articles/CBMi" => "";
}

/// The suffixes under which `google.` is Google's own.
pub(super) const GOOGLE_COUNTRIES: &str = "\
    com cat ad ae com.af com.ag al am co.ao com.ar as at com.au az ba com.bd be bf bg com.bh bi bj \
    com.bn com.bo com.br bs bt co.bw by com.bz ca cd cf cg ch ci co.ck cl cm cn com.co co.cr com.cu cv \
    com.cy cz de dj dk dm com.do dz com.ec ee com.eg es com.et fi com.fj fm fr ga ge gg com.gh com.gi gl \
    gm gr com.gt gy com.hk hn hr ht hu co.id ie co.il im co.in iq is it je com.jm jo co.jp co.ke com.kh \
    ki kg co.kr com.kw kz la com.lb li lk co.ls lt lu lv com.ly co.ma md me mg mk ml com.mm mn com.mt mu \
    mv mw com.mx com.my co.mz com.na com.ng com.ni ne nl no com.np nr nu co.nz com.om com.pa com.pe \
    com.pg com.ph com.pk pl pn com.pr ps pt com.py com.qa ro rs ru rw com.sa com.sb sc se com.sg sh si \
    sk com.sl sn so sm sr st com.sv td tg co.th com.tj tl tm tn to com.tr tt com.tw co.tz com.ua co.ug \
    co.uk com.uy co.uz com.vc co.ve co.vi com.vn vu ws co.za co.zm co.zw";
