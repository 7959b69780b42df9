import { expect, test } from "vitest";
import { likelyAddress } from "./email.ts";

test.for(["gmial.com", "gmai.com", "gmaill.com", "gnail.com", "gmail.con", "Gmail.co"])(
  "%s is taken for gmail.com",
  (domain) => {
    expect(likelyAddress(`pat@${domain}`)).toBe("pat@gmail.com");
  },
);

test.for(["gmail.com", "mail.com", "ymail.com", "yahoo.co.uk", "example.co", "hotmail.fr"])(
  "%s is not questioned",
  (domain) => {
    expect(likelyAddress(`pat@${domain}`)).toBeNull();
  },
);
