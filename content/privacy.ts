import type { LegalDocument } from "./legal.ts";

export const privacy: LegalDocument = {
  title: "Privacy Policy",
  effective: "2025-04-01",
  sections: [
    {
      heading: "What We Collect",
      paragraphs: [
        "You can read this site without telling us who you are. It has no analytics and sets no tracking cookie. When you send our form, we keep:",
      ],
      points: [
        "Your answers, such as your name, contact details, location, courses, employer and message.",
        "Whether you agreed to marketing contact, with the wording you saw and the time.",
        "The time at which you ask us to call, if you choose one.",
        "The page on which you arrived, the site that referred you, and any campaign (utm) tags in that link.",
        "Any correction that you or our staff make, with the answers that it replaced.",
        "Our staff's notes and their record of calls with you. If you phone or write instead, they may enter your details themselves.",
        "Any quote that we make for you and, if it is accepted, the name and purchase order number given, with the time.",
      ],
    },
    {
      heading: "How We Use It",
      paragraphs: [
        "We use your details to answer your request and arrange your training. The consent box on the form is optional and covers marketing contact only.",
      ],
    },
    {
      heading: "Where It Goes",
      paragraphs: [
        "Your request is stored in this site's database, Cloudflare D1, until our staff delete it. Cloudflare also hosts the site.",
        "A copy is sent to each service that our staff have chosen for handling requests, such as a customer relationship (CRM) or chat tool, and may be sent to them by e-mail.",
      ],
    },
    {
      heading: "E-mail and Links That We Send You",
      paragraphs: [
        "We may e-mail you a confirmation, through Cloudflare. Its link works for 30 days. Whoever has it can see the courses, total and call time of your request, and can arrange or cancel the call, but cannot see your name, number or message. To limit how many confirmations one address gets, we keep a scrambled form of the address for a day.",
        "A quote has a link of its own. Whoever has that link can see the quote, including your name and contact details, and can accept it, so share it only with those who should.",
      ],
    },
    {
      heading: "Cookies and Browser Storage",
      paragraphs: ["This site keeps only these things in your browser:"],
      points: [
        "One essential receipt cookie, set when you send the form. It lets you see and correct your request and ask for a call, and it expires after two hours.",
        "A sign-in cookie, for our staff only.",
        "In your tab's session storage: a draft of an unsent form or correction, a note of which pop-ups you have seen and which sections you opened, how far you scrolled, and your landing page, referring site and campaign tags. Your answers and those arrival details reach us only if you send the form. Your browser clears it all when you close the tab.",
      ],
    },
    {
      heading: "Your IP Address",
      paragraphs: [
        "We use your IP address to limit how many requests come from one place in a short time. It is not stored with your request.",
      ],
    },
    {
      heading: "Spam Protection",
      onlyWith: "botCheck",
      paragraphs: [
        "The form uses Google reCAPTCHA to tell people from automated programs. Google receives information about your browser and how you use that page, and may set its own cookies, under its own privacy policy.",
      ],
    },
    {
      heading: "Booking Calendar",
      onlyWith: "calendar",
      paragraphs: [
        "Appointments are booked through an outside calendar, Calendly or Cal.com. When it opens after the form, we pass it your name, e-mail address and phone number so that you need not type them again. Its own privacy policy applies.",
      ],
    },
    {
      heading: "Videos",
      onlyWith: "videos",
      paragraphs: [
        "Our videos are hosted by YouTube or Vimeo. Nothing is loaded from either until you press play, and its own privacy policy then applies.",
      ],
    },
    {
      heading: "Card Payments",
      onlyWith: "buyButtons",
      paragraphs: [
        "Some offer pages load a buy button from Stripe, which may set its own cookies. Your card details go to Stripe and never pass through this site.",
      ],
    },
    {
      heading: "Paying Online",
      paragraphs: [
        "If you are offered “Pay now” and choose it, you go to our payment provider's own page, and we pass it your reference number. Your card details never pass through this site.",
      ],
    },
    {
      heading: "Children",
      paragraphs: [
        "This site is not for children under 13. A parent or guardian should fill in the form for a younger participant. If a child has sent us their details, tell us and we will delete them.",
      ],
    },
    {
      heading: "Your Choices",
      paragraphs: [
        "Contact us to see, correct or delete what you have sent, or to stop marketing contact. Your reference number, if you have it, helps us find your request.",
      ],
    },
  ],
};
