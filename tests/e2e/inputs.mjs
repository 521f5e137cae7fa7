// Inputs that between them bring up every view of a report.

const token = (value) => Buffer.from(JSON.stringify(value)).toString("base64url");
const jwt = `${token({ alg: "HS256" })}.${token({ sub: "42", exp: 1790000000 })}.c2lnbmF0dXJl`;

export const MARKUP = '"><img src=x onerror=alert(1)><script>alert(1)</script>';
const escaped = encodeURIComponent(MARKUP);

export const RICH_INPUTS = {
  lookalike: "HTTPS://Exаmple.com:443/a%20b?tag=a&tag=b#top",
  accent: "https://ann:pw@itaú.com.br/?k=%C4%E3&utm_source=x#:~:text=ol%C3%A1",
  wrapped:
    "https://eur01.safelinks.protection.outlook.com/?url=https%3A%2F%2Fxn--eepass-vbb.info%2F&amp;data=05%7C02%7Cann%40example.com%7C0",
  signIn: `https://login.example.com/authorize?redirect_uri=https%3A%2F%2Fapp.example%2Fcb%3Fx%3D1&state=${token({ next: "/home" })}&id_token=${jwt}`,
  prose: "see hxxps://a[.]example/x and (https://paypa1.com/a)",
  layers: "a%2520b%00%2F..%2Fc",
  data: `data:text/html,${MARKUP}`,
  markup: `https://${escaped}@example.com/${escaped}?${escaped}=${escaped}&j=${token({ [MARKUP]: MARKUP })}#${escaped}`,
};
