import type { ReactNode } from "react";
import { CourseTeasers } from "#app/features/catalogue/course-teasers.tsx";
import { ConsultationButton } from "#app/features/company/consultation-button.tsx";
import { EmployerBenefits } from "#app/features/company/employer-benefits.tsx";
import { pageMeta } from "#app/shell/page-meta.ts";
import { ClosingCall } from "#app/ui/closing-call.tsx";
import { HeroPicture, PageHero } from "#app/ui/page-hero.tsx";
import { SplitSection } from "#app/ui/split-section.tsx";
import { StepPath } from "#app/ui/step-path.tsx";
import { inHouseProgram as program } from "#content/in-house-program.ts";

export const meta = pageMeta({ title: program.title, description: program.lead });

export default function InstructorMission(): ReactNode {
  return (
    <>
      <PageHero
        title={program.title}
        lead={program.lead}
        aside={<HeroPicture src="/pictures/lifeguard-instructor.svg" />}
      >
        <ConsultationButton />
      </PageHero>
      <SplitSection
        title="Stop Waiting for a Class"
        intro="With an instructor on staff, a new hire trains when you are ready."
      >
        <StepPath steps={program.steps} />
      </SplitSection>
      <SplitSection
        tinted
        title="Instructor Courses"
        intro="Each of these courses qualifies its holder to certify others."
      >
        <CourseTeasers ids={program.courses} />
      </SplitSection>
      <EmployerBenefits />
      <ClosingCall
        title="See If It Fits Your Facility"
        text="Bring your head count, and we will go through the numbers with you."
      >
        <ConsultationButton />
      </ClosingCall>
    </>
  );
}
